//! Who takes a duel's point, and how duels are kept.

use super::duellist::Duellist;
use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::links::{Link, NextGame};
use crate::records::*;
use crate::storage::*;

const SLOW: Aids = Aids { patience: Patience::Normal, slow: true, spoken: false };

/// Bob, who has accepted Ann's challenge of three rounds.
fn challenged(key: &str) -> Duellist {
    let mut bob = Duellist::new("Bob");
    bob.accept(&Duellist::new("Ann").challenge(key, 3));
    bob
}

/// Completes `before` rounds, switches an assist on, and completes `after` more.
fn assisted_part_way(before: usize, after: usize) -> Table {
    let mut table = under_way(before);
    table.watch();
    for input in [Input::Pause, Input::Aids(SLOW), Input::Resume] {
        assert!(table.apply(input));
    }
    table.rounds(after);
    table.slip();
    table
}

#[test]
fn the_higher_score_takes_the_point_and_a_tie_gives_none() {
    for (rounds, row) in [(4, "Ann 1-0 rematch"), (3, "Ann 0-0 rematch"), (2, "Ann 0-1 rematch")] {
        let mut bob = challenged("classic");
        assert_eq!(bob.file(&finished("classic", 42, rounds)).takes_the_point(), rounds == 4);
        assert_eq!(duel_rows(&bob.storage.archive(), bob.player), [row]);
    }
}

#[test]
fn stopping_is_the_usual_end_of_a_game_that_misses_cannot_end() {
    for key in ["encore-0", "practice-1-1-0-classic-0-0"] {
        let mut bob = challenged(key);
        bob.play(4);
        assert_eq!(bob.rows(), ["Ann 1-0 rematch"]);
    }
}

#[test]
fn an_answer_that_is_quit_counts_with_its_score_until_then() {
    for (rounds, row) in [(2, "Ann 0-1 rematch"), (4, "Ann 1-0 rematch")] {
        let (mut bob, mut table) = (challenged("classic"), under_way(rounds));
        table.apply(Input::Quit);
        assert!(bob.file(&table).counts());
        assert_eq!(bob.rows(), [row]);
    }
}

#[test]
fn an_answer_that_becomes_assisted_counts_with_its_score_until_then() {
    for (before, score, row) in
        [(0, 0, "Ann 0-1 rematch"), (2, 3, "Ann 0-1 rematch"), (4, 10, "Ann 1-0 rematch")]
    {
        let mut bob = challenged("classic");
        assert_eq!(bob.file(&assisted_part_way(before, 5)).tally().last, Some([Score(score), Score(6)]));
        assert_eq!(bob.rows(), [row]);
    }
}

#[test]
fn a_game_that_is_assisted_from_its_first_light_gives_neither_side_a_point() {
    let mut table = Table::aided("classic", 42, SLOW);
    table.rounds(5);
    table.slip();
    let (mut ann, mut bob) = (Duellist::new("Ann"), Duellist::new("Bob"));
    bob.accept(&ann.challenge("classic", 3));
    let answer = bob.file(&table);
    assert_eq!((answer.counts(), answer.tally().no_point), (false, Some(NoPoint::Assisted)));
    bob.file(&table);
    let link = Box::new(bob.duel().reply(&Name::new("Bob")).unwrap());
    ann.accept(&Link::to(variant("classic"), NextGame::Duel(link)).to_send());
    ann.play(9);
    assert_eq!([ann.rows(), bob.rows()], [["Bob 0-0 rematch"], ["Ann 0-0 send"]]);
}

#[test]
fn only_the_first_attempt_at_a_move_counts() {
    let mut bob = challenged("classic");
    let second = bob.meta(bob.duel().due());
    bob.play(2);
    finish(&mut bob.archive, &finished("classic", 42, 9), &second);
    let records = bob.archive.records();
    let result = records.duel_result(second.id, records.summary(second.id).unwrap()).unwrap();
    assert_eq!((result.is_repeat, result.takes_the_point()), (true, false));
    assert_eq!(bob.rows(), ["Ann 0-1 rematch"]);
}

#[test]
fn a_tab_that_is_behind_does_not_take_a_duel_back() {
    let mut bob = challenged("classic");
    let mut other_tab = Duellist::on(bob.storage.clone());
    bob.play(2);
    bob.play(2);
    other_tab.file(&finished("classic", 42, 9));
    assert_eq!([other_tab.rows(), duel_rows(&bob.storage.archive(), bob.player)], [["Ann 0-1 send"]; 2]);
}

#[test]
fn a_second_tabs_answer_to_the_same_move_does_not_take_the_point() {
    let mut bob = challenged("classic");
    let mut other_tab = Duellist::on(bob.storage.clone());
    bob.play(2);
    other_tab.file(&finished("classic", 42, 9));
    assert_eq!(duel_rows(&bob.storage.archive(), bob.player), ["Ann 0-1 rematch"]);
}

#[test]
fn a_paused_answer_is_the_duels_latest_game() {
    let mut bob = challenged("classic");
    assert_eq!(bob.archive.records().latest_game_in(&bob.duel()), None);
    let meta = bob.meta(bob.duel().due());
    save_unfinished(&mut bob.archive, &under_way(1), &meta);
    assert_eq!(bob.storage.archive().records().latest_game_in(&bob.duel()), Some(meta.id));
}

#[test]
fn a_damaged_duel_is_reported_and_left_alone() {
    let bob = challenged("classic");
    let key = key_name(Key::Duel(bob.duel().local_id));
    bob.storage.set(&key, "{").unwrap();
    let mut archive = bob.storage.archive();
    assert_eq!(archive.commit([Change::Duel(bob.duel())]), Err(StorageError::Damaged));
    assert_eq!((archive.errors(), bob.storage.get(&key)), (vec![StorageError::Damaged], Some("{".into())));
}

#[test]
fn of_two_copies_of_a_duel_the_one_that_got_further_is_imported() {
    let (mut bob, mut tablet) = (challenged("classic"), device(2, &["Bob"]));
    let early = bob.archive.export();
    bob.play(4);
    bob.play(1);
    bob.mark_sent();
    let late = bob.archive.export();
    for (file, updated) in [(&early, 1), (&late, 1), (&early, 0), (&late, 0)] {
        assert_eq!(tablet.import(file).unwrap().duels, updated);
    }
    let rows = [first_player(&tablet), bob.player].map(|player| duel_rows(&tablet, player));
    assert_eq!(rows, [vec![], vec!["Ann 1-0 sent"]]);
}

#[test]
fn duels_follow_their_player_through_merge_and_separate_and_go_with_one_who_is_removed() {
    let Duellist { storage, mut archive, player: bob } = challenged("classic");
    let mum = add_player(&mut archive, "Mum");
    merge(&mut archive, bob, mum);
    assert_eq!(duel_rows(&archive, mum), ["Ann 0-0 answer"]);
    separate(&mut archive, bob);
    assert_eq!([mum, bob].map(|player| duel_rows(&archive, player).len()), [0, 1]);
    remove_player(&mut archive, bob);
    assert_eq!(storage.keys().unwrap(), [key_name(Key::Player(mum))]);
}

#[test]
fn the_two_sides_of_a_duel_have_different_pictures() {
    for duel in (0..100).map(id) {
        assert_ne!(Side::Challenger.picture(duel), Side::Challenged.picture(duel));
    }
}

#[test]
fn modes_in_which_players_invent_or_share_the_sequence_are_not_for_duels() {
    for variant in every_variant() {
        let key = variant.key();
        let is_shared = ["party", "1978-2", "1978-3"].iter().any(|start| key.starts_with(start));
        assert_eq!(variant.rules().is_solo(), !is_shared, "{key}");
    }
}
