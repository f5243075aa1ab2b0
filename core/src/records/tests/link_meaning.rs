//! What a duel's link means to whoever opens it. Most of these people have no name, since none is compared.

use super::duellist::Duellist;
use super::support::*;
use crate::records::*;

fn people<const N: usize>() -> [Duellist; N] {
    [""; N].map(Duellist::new)
}

/// The meaning's name, and the row of the duel that it comes with.
fn meaning(opener: &Duellist, fragment: &str) -> String {
    let (name, duel) = match opener.meaning(fragment) {
        LinkMeaning::Latest(duel) => ("latest", Some(duel)),
        LinkMeaning::Own(duel) => ("own", duel),
        LinkMeaning::Old(duel) => ("old", duel),
        LinkMeaning::ForPlayer(_) => ("another player's", None),
        LinkMeaning::Open(duel) => ("open", Some(duel)),
        LinkMeaning::Claimable(duel) => ("claimable", Some(duel)),
        LinkMeaning::Overheard => ("overheard", None),
    };
    duel.map_or(name.into(), |duel| format!("{name}:{}", duel_row(&duel)))
}

#[test]
fn a_link_that_the_player_sent_is_their_own() {
    let [mut ann, mut bob] = people();
    let challenge = ann.challenge("classic", 3);
    assert_eq!(meaning(&ann, &challenge), "own");
    for link in bob.take_turn(&challenge, 4) {
        assert_eq!(meaning(&bob, &link), "own: 1-0 sent");
    }
}

#[test]
fn a_link_stays_the_latest_until_the_rivals_next_and_is_then_old() {
    let [mut ann, mut bob] = people();
    let challenge = ann.challenge("classic", 3);
    let [verdict_1, move_2] = bob.take_turn(&challenge, 4);
    assert_eq!(meaning(&bob, &challenge), "latest: 1-0 sent");
    let [_, move_3] = ann.take_turn(&move_2, 5);
    assert_eq!([&move_2, &verdict_1].map(|link| meaning(&ann, link)), ["latest: 1-1 sent", "old: 1-1 sent"]);
    bob.accept(&move_3);
    assert_eq!(meaning(&bob, &challenge), "old: 1-1 answer");
}

#[test]
fn a_move_that_was_answered_in_a_removed_duel_is_old() {
    let [mut ann, mut bob] = people();
    let challenge = ann.challenge("classic", 3);
    bob.take_turn(&challenge, 4);
    bob.archive.commit([Change::Remove(Key::Duel(bob.duel().local_id))]).unwrap();
    assert_eq!(meaning(&bob, &challenge), "old");
}

#[test]
fn a_reply_to_another_player_on_the_device_is_theirs_until_the_two_are_merged() {
    let [mut device, mut bob] = people();
    let links = bob.take_turn(&device.challenge("classic", 3), 4);
    let ann = std::mem::replace(&mut device.player, add_player(&mut device.archive, "Mum"));
    for link in &links {
        assert_eq!(device.meaning(link), LinkMeaning::ForPlayer(ann));
    }
    merge(&mut device.archive, ann, device.player);
    assert_eq!(meaning(&device, &links[1]), "latest: 0-1 answer");
}

#[test]
fn two_players_on_one_device_can_duel_each_other() {
    let mut device = Duellist::new("Ann");
    let (ann, bob) = (device.player, add_player(&mut device.archive, "Bob"));
    let mut link = device.challenge("classic", 1);
    for (player, rounds) in [(bob, 2), (ann, 3), (bob, 1), (ann, 2)] {
        device.player = player;
        [_, link] = device.take_turn(&link, rounds);
    }
    assert_eq!(
        [ann, bob].map(|player| duel_rows(&device.archive, player)),
        [["Bob 3-1 sent"], ["Ann 1-2 sent"]]
    );
}

#[test]
fn a_verdict_sets_the_tally_and_leaves_the_duel_waiting_for_the_next_move() {
    let [mut ann, mut bob] = people();
    let [_, move_2] = bob.take_turn(&ann.challenge("classic", 3), 4);
    let [verdict_2, move_3] = ann.take_turn(&move_2, 5);
    bob.accept(&verdict_2);
    assert_eq!(bob.rows(), [" 1-1 answered"]);
    bob.accept(&move_3);
    assert_eq!(bob.rows(), [" 1-1 answer"]);
}

#[test]
fn each_reply_to_a_first_challenge_starts_a_duel_and_a_verdict_can_too() {
    let [mut ann, mut bob, mut cy] = people();
    let challenge = ann.challenge("classic", 3);
    let ([bobs_verdict, bobs_move], [_, cys_move]) =
        (bob.take_turn(&challenge, 4), cy.take_turn(&challenge, 2));
    assert_eq!(meaning(&ann, &bobs_verdict), "latest: 0-1 answered");
    assert_eq!(meaning(&ann, &cys_move), "latest: 1-0 answer");
    [bobs_verdict, cys_move, bobs_move].iter().for_each(|link| ann.accept(link));
    assert_eq!(ann.rows(), [" 0-1 answer", " 1-0 answer"]);
}

#[test]
fn those_who_answer_one_challenge_gain_no_duel_from_each_others_replies() {
    let [mut ann, mut bob, mut cy] = people();
    let challenge = ann.challenge("classic", 3);
    assert_eq!(meaning(&cy, &challenge), "open: 0-0 answer");
    let [verdict, next_move] = bob.take_turn(&challenge, 4);
    cy.take_turn(&challenge, 2);
    assert_eq!([verdict, next_move].map(|link| meaning(&cy, &link)), ["overheard", "claimable: 0-1 answer"]);
}

#[test]
fn a_second_answer_to_one_move_splits_off_and_its_senders_row_follows() {
    let [mut ann, mut bob, mut onlooker] = people();
    let [_, move_2] = bob.take_turn(&ann.challenge("classic", 3), 4);
    bob.accept(&onlooker.take_turn(&move_2, 1)[1]);
    let first_id = bob.duel().shared_id;
    let [_, true_move] = ann.take_turn(&move_2, 5);
    assert_eq!(meaning(&bob, &true_move), "latest: 1-1 answer");
    let [verdict_3, move_4] = bob.take_turn(&true_move, 6);
    assert_eq!(bob.rows(), [" 2-0 answer", " 2-1 sent"]);
    assert_eq!(bob.duel().shared_id, ann.duel().game.unwrap());

    [&verdict_3, &move_4].into_iter().for_each(|link| ann.accept(link));
    assert_eq!((ann.rows(), ann.duel().shared_id), (vec![" 1-2 answer".into()], bob.duel().shared_id));
    assert_eq!(onlooker.duel().shared_id, first_id);
    assert_eq!(meaning(&onlooker, &move_4), "claimable: 1-2 answer");
}

#[test]
fn a_name_never_makes_a_link_the_players() {
    let (mut ann, mut bob) = (Duellist::new("Ann"), Duellist::new("Bob"));
    let [_, move_2] = bob.take_turn(&ann.challenge("classic", 3), 4);
    assert!(move_2.contains("&for=Ann&by=Bob&"));
    for name in ["Ann", "Bob", ""] {
        assert_eq!(meaning(&Duellist::new(name), &move_2), "claimable:Bob 0-1 answer");
    }
}

#[test]
fn a_claimed_move_is_answered_under_the_name_claimed_unless_the_player_has_one() {
    let [_, move_2] = Duellist::new("Bob").take_turn(&Duellist::new("Ann").challenge("classic", 3), 4);
    for (name, signature) in [("", "&by=Ann&"), ("Annie", "&by=Annie&")] {
        assert!(Duellist::new(name).take_turn(&move_2, 1).iter().all(|link| link.contains(signature)));
    }
}

#[test]
fn one_person_can_carry_on_a_duel_from_two_browsers() {
    let [mut installed, mut chat_app, mut bob] = people();
    let mut link = installed.challenge("classic", 3);
    for turn in 0..4 {
        let [_, bobs_move] = bob.take_turn(&link, 4);
        [_, link] = if turn % 2 == 0 { &mut installed } else { &mut chat_app }.take_turn(&bobs_move, 3);
    }
    bob.accept(&link);
    assert_eq!(
        [bob.rows(), installed.rows(), chat_app.rows()],
        [[" 8-0 answer"], [" 0-6 sent"], [" 0-8 sent"]]
    );
}

#[test]
fn a_claimed_move_that_is_not_later_leaves_that_sides_row_alone() {
    let [mut ann, mut bob, mut onlooker] = people();
    let [_, move_2] = bob.take_turn(&ann.challenge("classic", 3), 4);
    let [_, move_4] = bob.take_turn(&ann.take_turn(&move_2, 5)[1], 6);
    onlooker.accept(&move_4);
    onlooker.accept(&move_2);
    assert_eq!(onlooker.rows(), [" 1-2 answer", " 0-1 answer"]);
}

#[test]
fn a_link_with_no_duel_id_plays_with_its_tally_as_a_duel_of_its_own() {
    let mut bob = Duellist::new("Bob");
    let link = "#mode=classic&by=Ann&tally=2-1&last=11-9&beat=5&seed=42";
    assert_eq!(meaning(&bob, link), "open:Ann 1-2 answer");
    bob.take_turn(link, 3);
    assert_eq!(meaning(&bob, link), "latest:Ann 2-2 sent");
    assert_eq!(meaning(&bob, &link.replace("=42", "=43")), "open:Ann 1-2 answer");
}
