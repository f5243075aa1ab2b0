//! The duels of releases 1 to 3, and their links that are still on the way.

use serde_json::{Value, json};

use crate::game::Score;
use crate::game::tests::driver::*;
use crate::records::tests::duellist::Duellist;
use crate::records::tests::support::*;
use crate::records::*;

fn open_duels() -> Duellist {
    Duellist::on(stored_fixture("v1-open-duels"))
}

fn links() -> serde_json::Map<String, Value> {
    serde_json::from_str(&fixture("v1-open-duels", "links")).unwrap()
}

fn link(name: &str) -> String {
    links()[name]["fragment"].as_str().unwrap().to_owned()
}

#[test]
fn release_2s_duel_is_listed_without_a_write_and_can_be_removed() {
    let mut bob = Duellist::on(players_sample());
    assert_eq!((bob.rows(), bob.storage.writes.get()), (vec!["Ann 1-1 send".into()], 0));
    let reply = bob.duel().reply(&Name::new("Bob")).unwrap();
    let offered = Move { game: id(6), seed: 7, score: Score(3), assisted: false };
    assert_eq!((reply.message.offered(), reply.tally.last), (Some(offered), Some([Score(6), Score(5)])));

    bob.archive.commit([Change::Remove(Key::Duel(bob.duel().local_id))]).unwrap();
    for archive in [bob.storage.archive(), copy_of(bob.archive).1] {
        assert_eq!(duel_rows(&archive, bob.player), [""; 0]);
    }
}

/// Release 1's storage, with an unfinished answer to 李 and a finished one from before it.
fn unfinished_answer() -> Duellist {
    let mut items = sample().items();
    let challenge = r#""challenge":{"score":7,"by":"李"}"#;
    let earlier = format!(r#""duel":{{"answer":{{"seed":1,{challenge}}}}},"mark":"known""#);
    for value in items.values_mut() {
        *value = value.replace("\"challenge\":null", challenge).replace("\"mark\":\"known\"", &earlier);
    }
    Duellist::on(Memory::holding(&items))
}

#[test]
fn a_challenge_left_unfinished_by_release_1_is_a_duel() {
    let zoe = unfinished_answer();
    assert_eq!(zoe.rows(), ["李 0-0 answer"]);
    assert_eq!(zoe.archive.records().latest_game_in(&zoe.duel()), Some(id(10)));
}

#[test]
fn a_duel_that_was_worked_out_from_an_unfinished_game_outlasts_playing_on() {
    let mut zoe = unfinished_answer();
    let (_, meta) = zoe.archive.records().unfinished(id(10)).unwrap().reopen().unwrap();
    save_unfinished(&mut zoe.archive, &under_way(3), &meta);
    assert_eq!(Duellist::on(zoe.storage.clone()).rows(), ["李 0-0 answer"]);
    finish(&mut zoe.archive, &finished("classic", 0, 4), &meta);
    assert_eq!(Duellist::on(zoe.storage.clone()).rows(), ["李 1-0 rematch"]);
}

#[test]
fn release_3s_duels_are_listed_as_it_listed_them() {
    let zoe = Duellist::on(stored_fixture("v1-duels"));
    assert_eq!(
        zoe.rows(),
        ["Ann 0-0 answer", "李 1-0 rematch", "Raj 0-1 send", "Cat 0-0 sent", "Eve 1-1 answered"]
    );
    let bobs = [
        "Cat 0-0 answer",
        " 0-0 answer",
        "Raj 1-0 rematch",
        "Eve 0-1 rematch",
        " 0-1 send",
        "Fay 1-0 sent",
        " 1-0 sent",
        "Gus 0-2 answered",
        "Hal 1-1 sent",
        "Dee 2-2 sent",
        "Jo 1-0 sent",
        "Kit 0-1 sent",
    ];
    assert_eq!(open_duels().rows(), bobs);
}

#[test]
fn release_3s_paused_answer_and_paused_rematch_count_when_they_are_finished() {
    let mut bob = open_duels();
    for (position, row) in [(1, " 1-0 rematch"), (3, "Eve 0-1 send")] {
        let records = bob.archive.records();
        let duel = records.duels_of(bob.player)[position];
        let (record, meta) =
            records.unfinished(records.latest_game_in(duel).unwrap()).unwrap().reopen().unwrap();
        finish(&mut bob.archive, &finished(&record.variant.key(), record.seed, 4), &meta);
        assert_eq!(Duellist::on(bob.storage.clone()).rows()[position], row);
    }
}

#[test]
fn a_duel_that_names_nobody_is_the_first_players_although_they_have_no_game() {
    let mut items = stored_fixture("v1-duels").items();
    items.retain(|key, _| key.contains("duel"));
    let archive = Memory::holding(&items).archive();
    let player = archive.records().last_player();
    assert_eq!(
        (player.first, player.id.0.is_derived(), duel_rows(&archive, player.id).len()),
        (true, false, 5)
    );
}

#[test]
fn release_3s_replies_leave_their_duels_as_they_did_then() {
    let mut replies = 0;
    for sample in links().values().filter(|sample| sample["leaves"]["is_new"] == false) {
        let (mut bob, fragment) = (open_duels(), sample["fragment"].as_str().unwrap());
        let LinkMeaning::Latest(duel) = bob.meaning(fragment) else { panic!("{fragment}") };
        let left = json!({
            "duel": duel.shared_id, "is_new": bob.archive.records().duel(duel.local_id).is_none(), "rival": duel.rival,
            "state": duel.state, "tally": duel.tally.points, "number": duel.number,
        });
        assert_eq!(left, sample["leaves"]);
        bob.accept(fragment);
        assert_eq!(bob.meaning(fragment), LinkMeaning::Latest(duel));
        replies += 1;
    }
    assert_eq!(replies, 11);
}

#[test]
fn release_3s_verdict_is_old_once_the_move_after_it_has_come() {
    let mut bob = open_duels();
    ["verdict_from_fay", "move_from_fay"].into_iter().for_each(|name| bob.accept(&link(name)));
    let meaning = bob.meaning(&link("verdict_from_fay"));
    assert!(matches!(meaning, LinkMeaning::Old(Some(duel)) if duel_row(&duel) == "Fay 1-1 answer"));
}

#[test]
fn release_3s_replies_to_a_first_challenge_name_no_game_and_so_are_somebodys_duel() {
    let bob = open_duels();
    assert_eq!(bob.meaning(&link("verdict_from_ivy_on_first_challenge")), LinkMeaning::Overheard);
    for (name, row) in [
        ("move_from_ivy_on_first_challenge", "Ivy 1-0 answer"),
        ("move_from_unnamed_on_first_challenge", " 0-1 answer"),
    ] {
        let LinkMeaning::Claimable(duel) = bob.meaning(&link(name)) else { panic!("{name}") };
        assert_eq!((&*duel_row(&duel), &*duel.claimed), (row, "Bob"));
    }
}

#[test]
fn the_links_that_the_player_sent_with_release_3_are_their_own() {
    let bob = open_duels();
    for name in ["own_first_challenge_answered_by_hal", "own_first_challenge_unanswered"] {
        assert_eq!(bob.meaning(&link(name)), LinkMeaning::Own(None));
    }
    assert!(
        matches!(bob.meaning(&link("own_move_to_hal")), LinkMeaning::Own(Some(duel)) if &*duel.rival == "Hal")
    );
}

#[test]
fn a_duel_of_release_3_goes_on_with_todays_links() {
    let mut items = stored_fixture("v1-open-duels").items();
    items.retain(|key, value| !key.contains("duel") || value.contains("Hal") || value.contains("removed"));
    let (mut bob, mut hal) = (Duellist::on(Memory::holding(&items)), Duellist::new("Hal"));
    let [verdict, next_move] = hal.take_turn(&link("own_move_to_hal"), 4);
    assert!(matches!(bob.meaning(&verdict), LinkMeaning::Latest(_)) && !next_move.contains("&re="));
    let [_, reply] = bob.take_turn(&next_move, 5);
    assert!(matches!(hal.meaning(&reply), LinkMeaning::Latest(_)));
    hal.accept(&reply);
    assert_eq!([bob.rows(), hal.rows()], [["Hal 2-2 sent"], ["Bob 2-2 answer"]]);
}
