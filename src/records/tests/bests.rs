//! Which scores stand as bests, and how the others are marked.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::history::*;

/// The mark and the best after this one game and a reload.
fn standing(table: &Table, ticket: &Ticket) -> (Option<Mark>, Option<Score>) {
    let (shelf, mut archive) = played("classic", &[]);
    file(&mut archive, &shelf, table, ticket).unwrap();
    let archive = shelf.archive();
    let game = &archive.entry(ticket.id).unwrap().summary;
    (game.mark, archive.best(game.mode, None))
}

#[test]
fn bests_are_kept_for_each_mode_and_difficulty_and_survive_a_reload() {
    let (shelf, mut archive) = played("leap-1-0", &[2, 5, 3]);
    file(&mut archive, &shelf, &finished("leap-2-0", 1, 4), &ticket(3)).unwrap();
    let best = |key| shelf.archive().best(variant(key), None).map(|score| score.0);
    assert_eq!(["leap-1-0", "leap-2-0", "leap-1-1", "classic"].map(best), [Some(5), Some(4), None, None]);
    assert_eq!(archive.best(variant("leap-1-0"), Some(id(1))), Some(Score(3)));
}

#[test]
fn a_best_is_saved_as_it_is_earned() {
    let (shelf, mut archive) = played("classic", &[2]);
    let mut table = Table::start("classic", 1);
    table.rounds(2);
    table.watch();
    table.tap(table.due());
    archive.save_run(&shelf, run(&table, &ticket(1))).unwrap();
    assert_eq!(shelf.archive().best(variant("classic"), None), Some(Score(4)));
}

#[test]
fn a_known_sequence_is_kept_and_marked_and_sets_no_best() {
    let known = Ticket { known: true, ..ticket(0) };
    assert_eq!(standing(&finished("classic", 1, 3), &known), (Some(Mark::Known), None));
}

#[test]
fn an_assisted_game_is_kept_and_marked_and_sets_no_best() {
    let mut table = Table::aided("classic", 1, Aids { slow: true, ..Aids::default() });
    table.rounds(3);
    assert_eq!(standing(&table, &ticket(0)), (Some(Mark::Assisted), None));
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
    assert_eq!(standing(&table, &ticket(0)), (Some(Mark::Assisted), Some(Score(3))));
}

#[test]
fn party_an_unfinished_span_and_a_score_of_nothing_set_no_best() {
    assert_eq!(standing(&finished("party", 1, 3), &ticket(0)), (None, None));
    assert_eq!(standing(&finished("span", 1, 3), &ticket(0)), (Some(Mark::Partial), None));
    assert_eq!(standing(&finished("classic", 1, 0), &ticket(0)), (None, None));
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
        assert_eq!(summary(&table, &ticket(0)).mode, variant(filed));
    }
}

#[test]
fn of_two_first_attempts_at_one_daily_the_earlier_ranks() {
    let (shelf, mut archive) = played("daily", &[2, 5]);
    assert_eq!(archive.best(variant("daily"), None), Some(Score(3)));
    let tomorrow = Ticket { day: Day(DAY.0 + 1), ..ticket(2) };
    file(&mut archive, &shelf, &finished("daily", 1, 3), &tomorrow).unwrap();
    assert_eq!(archive.best(variant("daily"), None), Some(Score(6)));
}

#[test]
fn a_daily_under_way_uses_up_the_days_first_attempt() {
    let (shelf, mut archive) = played("classic", &[1]);
    assert!(!archive.played_daily(DAY));
    archive.save_run(&shelf, run(&Table::start("daily", 1), &ticket(1))).unwrap();
    assert!(shelf.archive().played_daily(DAY) && !shelf.archive().played_daily(Day(DAY.0 + 1)));
}

#[test]
fn retrying_yesterdays_daily_after_midnight_is_not_todays_attempt() {
    let (shelf, mut archive) = played("daily", &[2]);
    let today = Day(DAY.0 + 1);
    let retry = Ticket { day: today, known: true, ..ticket(1) };
    file(&mut archive, &shelf, &finished("daily", 0, 5), &retry).unwrap();
    assert_eq!((archive.played_daily(today), archive.streak(today).current), (false, 1));
}

#[test]
fn last_is_the_latest_1978_sequence_and_longest_the_longest_repeated() {
    let (shelf, mut archive) = played("1978", &[]);
    assert_eq!((archive.last_sequence(), archive.longest_sequence()), (None, None));
    let mut never_dealt = Table::start("1978", 4);
    never_dealt.apply(Input::Quit);
    let tables = [finished("1978", 1, 5), finished("1978", 2, 2), finished("classic", 3, 9), never_dealt];
    for (number, table) in (0..).zip(&tables) {
        file(&mut archive, &shelf, table, &ticket(number)).unwrap();
    }
    let archive = shelf.archive();
    assert_eq!((archive.last_sequence(), archive.longest_sequence()), (Some(dealt(2, 3)), Some(dealt(1, 5))));
}
