//! Every sample in `fixtures/` opens whole, and the one of today's format holds what it should. Players hold
//! data like these, so when a test here fails, mend the code.

use serde_json::Value;

use crate::game::tests::driver::*;
use crate::game::{Moment, Record, Score};
use crate::links::{Link, NextGame};
use crate::records::tests::duellist::Duellist;
use crate::records::tests::support::*;
use crate::records::*;

#[test]
fn every_sample_of_storage_opens_whole_and_its_replays_rebuild_their_results() {
    // Finished games, unfinished games, duels and friends.
    let counts = [
        [10, 1, 0, 0],
        [7, 1, 1, 0],
        [7, 0, 5, 1],
        [4, 0, 0, 0],
        [2, 1, 0, 0],
        [7, 2, 0, 4],
        [27, 3, 12, 0],
        [13, 1, 5, 2],
        [3, 1, 1, 0],
    ];
    for (folder, wanted) in FIXTURES.into_iter().zip(counts) {
        let archive = stored_fixture(folder).archive();
        let Records { games, unfinished, duels, friends, .. } = archive.records();
        let found = [games.len(), unfinished.len(), duels.len(), friends.len()];
        assert_eq!((found, archive.errors()), (wanted, vec![]), "{folder}");
        for Entry { id, summary, .. } in games.values() {
            let game = Record::parse(&archive.replay(*id).unwrap()).unwrap().rebuild(Moment(0)).unwrap();
            assert_eq!((game.score(), game.outcome()), (summary.score, Some(summary.outcome)));
        }
    }
}

#[test]
fn every_sample_export_gives_what_its_storage_holds() {
    for folder in FIXTURES {
        let storage = stored_fixture(folder);
        if folder.starts_with("v1") {
            // Release 3 did not export friends.
            storage.archive().commit([Change::Remove(Key::Friends)]).unwrap();
        }
        assert_same(&import(&fixture(folder, "export")).unwrap(), &storage);
        assert_eq!(storage.archive().import(&fixture(folder, "export")).unwrap().received, []);
    }
}

#[test]
fn every_sample_comes_back_whole_from_todays_export() {
    for storage in FIXTURES.map(stored_fixture) {
        assert_same(&copy_of(storage.archive()).0, &storage);
    }
}

#[test]
fn version_2_keeps_a_merge_seats_a_set_task_duels_and_friends() {
    let mut archive = stored_fixture("v2").archive();
    let (records, [zoe, li]) = (archive.records(), ["Zoë", "李"].map(|name| named(&archive, name)));
    assert_eq!(roster(&archive), [("Zoë", 11), ("李", 2)]);
    assert_eq!((records.last_player().id, records.settings.volume), (zoe, 40));
    assert!(records.player(li).is_some_and(|li| li.aids.slow && li.ignores_double_taps));
    assert_eq!(best_in(&archive, variant("classic")), Some(Score(10)));

    let seats = [Seat::Player(li, Name::new("李")), Seat::Guest(Name::new("Gran"))];
    assert_eq!(records.summary(id(2)).unwrap().seats, seats);
    assert_eq!(records.settings.seats.as_ref().unwrap()[..2], seats);
    assert_eq!(
        records.unfinished_of(li).map(|game| game.summary.task_seed()).collect::<Vec<_>>(),
        [Some(42)]
    );
    let duels = ["Ann 0-0 answer", " 1-0 rematch", "Raj 0-1 send", "Cat 1-0 sent", "Eve 1-1 answered"];
    assert_eq!(duel_rows(&archive, zoe), duels);
    let friends = records.friends(zoe, DAY);
    let friends: Vec<_> = friends.iter().map(|it| (&*it.name, it.length, it.assisted)).collect();
    assert_eq!(friends, [("Ann", 5, true), ("", 2, false)]);

    let merged = records.merged_players(li)[0].id;
    separate(&mut archive, merged);
    assert_eq!(roster(&archive), [("Zoë", 11), ("李", 1), ("Lee", 1)]);
}

#[test]
fn release_5_keeps_a_players_number_and_the_duel_that_a_paused_answer_begins() {
    let archive = stored_fixture("v2-numbered").archive();
    let records = archive.records();
    let ann = named(&archive, "Ann");
    assert_eq!(roster(&archive), [("", 1), ("Ann", 2), ("", 1)]);
    let numbers: Vec<u32> = records.player_numbers().into_iter().map(|(_, number)| number).collect();
    assert_eq!(numbers, [4, 1]);
    assert_eq!(records.best(ann, variant("classic"), None).unwrap().score, Score(15));
    assert_eq!(duel_rows(&archive, ann), ["Kim 1-0 rematch"]);
    let paused = records.unfinished_of(ann).next().unwrap();
    assert_eq!(paused.begins.as_deref().map(duel_row).unwrap(), "Raj 0-0 answer");
}

#[test]
fn version_2s_links_open() {
    let samples: Value = serde_json::from_str(&fixture("v2", "links")).unwrap();
    let fragment = |name: &str| samples[name]["fragment"].as_str().unwrap();
    let zoe = Duellist::on(stored_fixture("v2"));
    for (name, row) in [
        ("challenge_from_ann", "Ann 0-0 answer"),
        ("verdict_from_cat", "Cat 1-1 answered"),
        ("move_from_cat", "Cat 1-1 answer"),
        ("move_from_eve_after_her_verdict", "Eve 1-1 answer"),
        ("move_from_ivy_on_first_challenge", "Ivy 1-0 answer"),
    ] {
        assert!(
            matches!(zoe.meaning(fragment(name)), LinkMeaning::Latest(duel) if duel_row(&duel) == row),
            "{name}"
        );
    }
    assert_eq!(zoe.meaning(fragment("own_first_challenge")), LinkMeaning::Own(None));

    let link = |name| Link::parse(fragment(name));
    assert_eq!(link("daily_of_ann").friend.as_ref(), zoe.archive.records().friends.first());
    assert_eq!(link("task"), Link::to(variant("practice-2-1-4"), NextGame::Seed(42)));
    for (name, key, names, score) in
        [("party_replay", "party-2-1-0", &["李", "Gran"][..], 1), ("long_replay", "classic", &[], 45)]
    {
        let NextGame::Replay(record, read_names) = link(name).next else { panic!("{name}") };
        assert_eq!(read_names.iter().map(|name| &**name).collect::<Vec<_>>(), names);
        assert_eq!(
            (record.variant, record.rebuild(Moment(0)).unwrap().score()),
            (variant(key), Score(score))
        );
    }
}
