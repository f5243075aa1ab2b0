//! Which scores stand as bests, and how the others are marked.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::*;
use crate::storage::Archive;

/// The mark and the best after this one game and a reload.
fn mark_and_best(table: &Table, meta: &GameMeta) -> (Option<Mark>, Option<Score>) {
    let (storage, mut archive) = played("classic", &[]);
    finish(&mut archive, table, meta);
    let archive = storage.archive();
    let game = &archive.records().entry(meta.id).unwrap().summary;
    (game.mark, best_in(&archive, game.variant))
}

#[test]
fn bests_are_kept_for_each_mode_and_difficulty_and_survive_a_reload() {
    let (storage, mut archive) = played("leap-1-0", &[2, 5, 3]);
    finish(&mut archive, &finished("leap-2-0", 1, 4), &meta(3));
    let best = |key| best_in(&storage.archive(), variant(key)).map(|score| score.0);
    assert_eq!(["leap-1-0", "leap-2-0", "leap-1-1", "classic"].map(best), [Some(5), Some(4), None, None]);
    assert_eq!(
        archive.records().best(FIRST, variant("leap-1-0"), Some(id(1))),
        Some(Best { score: Score(3), id: id(2) })
    );
}

#[test]
fn a_best_is_saved_as_it_is_earned() {
    let (storage, mut archive) = played("classic", &[2]);
    let mut table = Table::start("classic", 1);
    table.rounds(2);
    table.watch();
    table.tap(table.due());
    save_unfinished(&mut archive, &table, &meta(1));
    assert_eq!(best_in(&storage.archive(), variant("classic")), Some(Score(4)));
}

#[test]
fn a_known_sequence_is_kept_and_marked_and_sets_no_best() {
    let known = GameMeta { known: true, ..meta(0) };
    assert_eq!(mark_and_best(&finished("classic", 1, 3), &known), (Some(Mark::Known), None));
}

#[test]
fn an_assisted_game_is_kept_and_marked_and_sets_no_best() {
    let mut table = Table::aided("classic", 1, Aids { slow: true, ..Aids::default() });
    table.rounds(3);
    assert_eq!(mark_and_best(&table, &meta(0)), (Some(Mark::Assisted), None));
}

#[test]
fn after_two_second_looks_the_score_until_then_stands() {
    let mut table = Table::start("classic", 1);
    for _ in 0..3 {
        table.watch();
        table.apply(Input::Pause);
        table.apply(Input::Resume);
        table.rounds(2);
    }
    assert_eq!(mark_and_best(&table, &meta(0)), (Some(Mark::Assisted), Some(Score(3))));
}

#[test]
fn party_an_unfinished_span_and_a_score_of_nothing_set_no_best() {
    assert_eq!(mark_and_best(&finished("party", 1, 3), &meta(0)), (None, None));
    assert_eq!(mark_and_best(&finished("span", 1, 3), &meta(0)), (Some(Mark::Partial), None));
    assert_eq!(mark_and_best(&finished("classic", 1, 0), &meta(0)), (None, None));
}

#[test]
fn a_game_is_filed_as_strict_only_if_it_was_strict_throughout() {
    for (key, switches, filed) in [
        ("encore-1", &[][..], "encore-1"),
        ("encore-1", &[false, true], "encore-0"),
        ("encore-0", &[true], "encore-0"),
    ] {
        let mut table = Table::start(key, 1);
        table.rounds(2);
        switches.iter().for_each(|&strict| assert!(table.apply(Input::Strict(strict))));
        assert_eq!(summary(&table, &meta(0)).variant, variant(filed));
    }
}

#[test]
fn of_two_first_attempts_at_one_daily_the_earlier_ranks() {
    let (_, mut archive) = played("daily", &[2, 5]);
    assert_eq!(best_in(&archive, variant("daily")), Some(Score(3)));
    let tomorrow = GameMeta { day: day(1), ..meta(2) };
    finish(&mut archive, &finished("daily", 1, 3), &tomorrow);
    assert_eq!(best_in(&archive, variant("daily")), Some(Score(6)));
}

#[test]
fn last_is_the_latest_1978_sequence_and_longest_the_longest_repeated() {
    let (storage, mut archive) = played("1978", &[]);
    assert_eq!(
        (archive.records().last_sequence(FIRST), archive.records().longest_sequence(FIRST)),
        (None, None)
    );
    let mut never_dealt = Table::start("1978", 4);
    never_dealt.apply(Input::Quit);
    let tables = [finished("1978", 1, 5), finished("1978", 2, 2), finished("classic", 3, 9), never_dealt];
    for (number, table) in (0..).zip(&tables) {
        finish(&mut archive, table, &meta(number));
    }
    let archive = storage.archive();
    assert_eq!(
        (archive.records().last_sequence(FIRST), archive.records().longest_sequence(FIRST)),
        (Some(dealt(2, 3)), Some(dealt(1, 5)))
    );
}

#[test]
fn last_is_of_the_game_that_ended_last_and_of_the_player_who_asks() {
    let (storage, mut archive) = played("1978", &[]);
    finish(&mut archive, &finished("1978", 2, 4), &meta(1));
    let resumed = finished("1978", 1, 2);
    let ended_later = Summary::of(resumed.game(), variant("1978"), &meta(0), meta(600).unix_millis);
    archive.commit([Change::Game(id(0), ended_later)]).unwrap();
    let player = add_player(&mut archive, "Bob");
    finish(&mut archive, &finished("1978", 3, 6), &GameMeta { player, ..meta(700) });
    let last = [FIRST, player].map(|player| storage.archive().records().last_sequence(player));
    assert_eq!(last, [Some(dealt(1, 3)), Some(dealt(3, 7))]);
}

/// Files the game as number 50, and returns how it stands.
fn standing(archive: &mut Archive, table: &Table) -> Standing {
    finish(archive, table, &meta(50));
    archive.records().standing(id(50), &summary(table, &meta(50)))
}

#[test]
fn only_a_higher_score_is_a_new_best() {
    for (earlier, rounds, wanted) in [
        (&[][..], 2, Standing::NewBest),
        (&[2], 3, Standing::NewBest),
        (&[2], 2, Standing::Behind { best: Score(3) }),
        (&[2], 1, Standing::Behind { best: Score(3) }),
        (&[2], 0, Standing::Unranked),
        (&[], 0, Standing::Unranked),
    ] {
        assert_eq!(standing(&mut played("classic", earlier).1, &finished("classic", 1, rounds)), wanted);
    }
}

#[test]
fn a_game_that_reaches_3_and_goes_on_assisted_to_21_is_no_new_best() {
    let mut table = under_way(2);
    for _ in 0..2 {
        table.watch();
        table.apply(Input::Pause);
        table.apply(Input::Resume);
    }
    table.rounds(4);
    assert_eq!(table.view().score, Score(21));
    assert_eq!(standing(&mut played("classic", &[1]).1, &table), Standing::Unranked);
}

#[test]
fn a_paused_game_with_a_higher_score_is_the_one_to_beat() {
    let (_, mut archive) = played("classic", &[]);
    save_unfinished(&mut archive, &under_way(4), &meta(0));
    assert_eq!(standing(&mut archive, &finished("classic", 1, 3)), Standing::Behind { best: Score(10) });
}

#[test]
fn no_part_of_an_assisted_or_unfinished_span_is_a_best() {
    let mut assisted = Table::start("span", 1);
    assisted.rounds(5);
    assisted.apply(Input::Pause);
    assisted.apply(Input::Aids(Aids { slow: true, ..Aids::default() }));
    assisted.apply(Input::Resume);
    assisted.rounds(9);
    for table in [assisted, finished("span", 1, 5), finished("party", 1, 5)] {
        assert_eq!(standing(&mut played("span", &[]).1, &table), Standing::Unranked);
    }
}

#[test]
fn strict_switched_on_after_start_wins_the_forgiving_best() {
    let mut table = Table::start("encore-0", 1);
    table.apply(Input::Strict(true));
    table.rounds(20);
    let (_, mut archive) = played("classic", &[]);
    assert_eq!(standing(&mut archive, &table), Standing::NewBest);
    assert_eq!(["encore-0", "encore-1"].map(|key| best_in(&archive, variant(key))), [Some(Score(20)), None]);
}

#[test]
fn a_best_earned_under_strict_stays_when_strict_is_switched_off_and_on() {
    let (storage, mut archive) = played("encore-0", &[12]);
    let bests = || ["encore-0", "encore-1"].map(|key| best_in(&storage.archive(), variant(key)));
    let mut table = Table::start("encore-1", 1);
    table.rounds(6);
    for strict in [true, false, true] {
        table.apply(Input::Strict(strict));
        save_unfinished(&mut archive, &table, &meta(50));
        assert_eq!(bests(), [Some(Score(12)), Some(Score(6))]);
    }
    table.rounds(2);
    assert_eq!(standing(&mut archive, &table), Standing::Behind { best: Score(12) });
    assert_eq!(bests(), [Some(Score(12)), Some(Score(6))]);
    assert!(archive.records().groups_played(FIRST).contains(&Group::of(variant("encore-1"))));
    assert_eq!(archive.records().best_games(), [id(0), id(50)].into());
}

#[test]
fn each_exact_practice_task_has_its_own_best() {
    let (_, mut archive) = played("practice", &[4]);
    assert_eq!(standing(&mut archive, &finished("practice-2", 1, 1)), Standing::NewBest);
    let bests = ["practice", "practice-2", "practice-3"].map(|key| best_in(&archive, variant(key)));
    assert_eq!(bests, [Some(Score(4)), Some(Score(2)), None]);
}
