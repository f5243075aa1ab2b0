//! Who takes the point, and what the next link carries.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::*;

/// For an attempt at Ann's link, in which she leads 2 to 1 and has scored `beat`.
fn answer(number: u32, beat: u32) -> GameMeta {
    let tally = Some([Score(2), Score(1)]);
    let challenge = Challenge { score: Score(beat), by: Name::new("Ann"), tally, last: None };
    GameMeta { known: true, duel: Some(Duel::Answer { seed: 1, challenge }), ..meta(number) }
}

fn play(archive: &mut Archive, table: &Table, meta: &GameMeta) -> DuelResult {
    finish(archive, table, meta);
    archive.history().duel_result(meta.id, &summary(table, meta)).unwrap()
}

fn next(tally: [u32; 2], last: Option<[u32; 2]>) -> Rematch {
    Rematch { rival: Name::new("Ann"), tally: tally.map(Score), last: last.map(|last| last.map(Score)) }
}

#[test]
fn the_higher_score_takes_the_point_and_a_tie_gives_none() {
    for (beat, verdict, tally) in
        [(5, Verdict::Won, [2, 2]), (6, Verdict::Tied, [1, 2]), (7, Verdict::Lost, [1, 3])]
    {
        let result = play(&mut played("classic", &[]).1, &finished("classic", 1, 3), &answer(0, beat));
        let scores = [Score(6), Score(beat)];
        assert_eq!(result, DuelResult { scores, no_point: None, next: next(tally, Some([6, beat])) });
        assert_eq!(Verdict::of(scores), verdict);
    }
}

#[test]
fn a_challenge_without_a_tally_is_a_duels_first_move() {
    let NextGame::Seed(seed, Some(challenge)) = Link::parse("#mode=classic&by=Ann&beat=3&seed=1").next else {
        panic!()
    };
    let meta = GameMeta { duel: Some(Duel::Answer { seed, challenge }), ..answer(0, 0) };
    assert_eq!(
        play(&mut played("classic", &[]).1, &finished("classic", 1, 3), &meta).next,
        next([1, 0], Some([6, 3]))
    );
}

#[test]
fn a_quit_or_assisted_attempt_gives_no_point_and_neither_does_the_next() {
    let mut assisted = Table::aided("classic", 1, Aids { slow: true, ..Aids::default() });
    assisted.rounds(3);
    assisted.slip();
    let mut quit = under_way(3);
    quit.apply(Input::Quit);
    for (table, why) in
        [(assisted, NoPoint::Assisted), (quit, NoPoint::Quit), (finished("span", 1, 5), NoPoint::Quit)]
    {
        let (_, mut archive) = played("classic", &[]);
        let result = play(&mut archive, &table, &answer(0, 2));
        assert_eq!((result.no_point, result.next), (Some(why), next([1, 2], None)));
        let again = play(&mut archive, &finished(&table.record().variant.key(), 1, 14), &answer(1, 2));
        assert_eq!((again.no_point, again.next), (Some(NoPoint::Repeat), next([1, 2], None)));
    }
}

#[test]
fn stopping_is_the_usual_end_of_a_game_that_misses_cannot_end() {
    for key in ["encore-0", "practice-1-1-0-classic-0-0"] {
        assert_eq!(
            play(&mut played(key, &[]).1, &finished(key, 1, 3), &answer(0, 2)).next,
            next([2, 2], Some([3, 2]))
        );
    }
}

#[test]
fn a_repeat_after_a_reload_leaves_the_first_attempts_tally() {
    let (storage, mut archive) = played("classic", &[]);
    play(&mut archive, &finished("classic", 1, 1), &answer(0, 5));
    let again = play(&mut storage.archive(), &finished("classic", 1, 4), &answer(1, 5));
    let (scores, no_point) = ([Score(10), Score(5)], Some(NoPoint::Repeat));
    assert_eq!(again, DuelResult { scores, no_point, next: next([1, 3], Some([1, 5])) });
}

#[test]
fn another_link_or_another_player_is_a_first_attempt() {
    let (_, mut archive) = played("classic", &[]);
    let (player, table) = (add_player(&mut archive, "Bob"), finished("classic", 1, 3));
    for meta in [answer(0, 5), answer(1, 4), GameMeta { player, ..answer(2, 5) }] {
        assert_eq!(play(&mut archive, &table, &meta).no_point, None);
    }
}

#[test]
fn an_unfinished_game_remembers_its_part_in_a_duel() {
    let rematch = GameMeta { duel: Some(Duel::Rematch(next([2, 2], Some([6, 5])))), ..meta(0) };
    for meta in [answer(0, 5), rematch] {
        let (storage, mut archive) = played("classic", &[]);
        archive.save_unfinished(unfinished(&under_way(1), &meta));
        let archive = storage.archive();
        let (history, game) = (archive.history(), archive.history().unfinished(id(0)).unwrap());
        let duel = meta.duel.as_ref().unwrap();
        assert_eq!(game.reopen().unwrap().1, meta);
        assert_eq!(history.first_answer(FIRST, Mode::Classic, duel).map(|(id, _)| id), Some(id(0)));
        assert_eq!(history.duel_result(id(0), &game.summary).is_some(), duel.challenge().is_some());
    }
}

#[test]
fn a_challenge_left_unfinished_by_release_1_is_still_a_challenge() {
    let file = EXPORT.replace("\"challenge\":null", r#""challenge":{"score":7,"by":"李"}"#);
    let (_, meta) = import(&file).unwrap().archive().history().unfinished(id(10)).unwrap().reopen().unwrap();
    let challenge = Challenge { score: Score(7), by: Name::new("李"), ..Challenge::default() };
    assert_eq!(meta.duel, Some(Duel::Answer { seed: 0, challenge }));
}

#[test]
fn modes_in_which_players_invent_or_share_the_sequence_are_not_for_duels() {
    for variant in every_variant() {
        let key = variant.key();
        let is_shared = ["party", "1978-2", "1978-3"].iter().any(|start| key.starts_with(start));
        assert_eq!(variant.rules().is_solo(), !is_shared, "{key}");
    }
}
