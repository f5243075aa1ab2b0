//! Duels in storage: who takes the point, what earlier releases left, and how duels travel.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::*;

/// Keeps a link in which Ann leads 2 to 1 and has scored `beat`.
fn receive(archive: &mut Archive, player: PlayerId, key: &str, beat: u32) -> Duel {
    let (by, tally) = (Name::new("Ann"), Some([Score(2), Score(1)]));
    let link =
        Challenge { score: Score(beat), by, tally, duel: Some(id(99)), number: 5, ..Challenge::default() };
    let Arrival::Current(duel) = archive.arrival(player, variant(key), 1, &link, DAY) else { panic!() };
    archive.keep_duel(duel).unwrap()
}

/// Finishes the game that is due in the player's only duel, as game `number`.
fn play(archive: &mut Archive, player: PlayerId, number: u32, table: &Table) {
    let duel = archive.duels(player)[0].due();
    finish(archive, table, &GameMeta { player, duel, ..meta(number) });
}

fn rows(archive: &Archive, player: PlayerId) -> Vec<String> {
    let row = |duel: &Duel| {
        let [ours, theirs] = duel.position.tally;
        format!("{} {}-{} {}", &*duel.position.rival, ours.0, theirs.0, duel.state.name())
    };
    archive.duels(player).iter().map(row).collect()
}

#[test]
fn the_higher_score_takes_the_point_and_a_tie_gives_none() {
    for (beat, row) in [(5, "Ann 2-2 play"), (6, "Ann 1-2 play"), (7, "Ann 1-3 play")] {
        let (storage, mut archive) = played("classic", &[]);
        receive(&mut archive, FIRST, "classic", beat);
        play(&mut archive, FIRST, 0, &finished("classic", 1, 3));
        assert_eq!(rows(&storage.archive(), FIRST), [row]);
    }
}

#[test]
fn stopping_is_the_usual_end_of_a_game_that_misses_cannot_end() {
    for key in ["encore-0", "practice-1-1-0-classic-0-0"] {
        let (_, mut archive) = played(key, &[]);
        receive(&mut archive, FIRST, key, 2);
        play(&mut archive, FIRST, 0, &finished(key, 1, 3));
        assert_eq!(rows(&archive, FIRST), ["Ann 2-2 play"]);
    }
}

#[test]
fn release_2s_duel_joins_the_list_without_a_write_and_can_be_removed() {
    let storage = players_sample();
    let mut archive = storage.archive();
    let player = archive.history().entry(id(5)).unwrap().summary.player;
    assert_eq!((rows(&archive, player), storage.writes.get()), (vec!["Ann 1-1 send".into()], 0));

    let duel = archive.duels(player).remove(0);
    let (seed, reply) = duel.reply(&Name::new("Bob")).unwrap();
    assert_eq!((seed, reply.score, reply.last), (7, Score(3), Some([Score(6), Score(5)])));
    archive.remove_duel(player, duel.uid);
    assert_eq!(storage.archive().duels(player), []);
}

#[test]
fn a_challenge_left_unfinished_by_release_1_is_a_duel() {
    let file = EXPORT.replace("\"challenge\":null", r#""challenge":{"score":7,"by":"李"}"#);
    let archive = import(&file).unwrap().archive();
    assert_eq!(rows(&archive, FIRST), ["李 0-0 play"]);
    assert_eq!(archive.latest_game_in(&archive.duels(FIRST)[0]), Some(id(10)));
}

#[test]
fn a_damaged_duel_is_reported_and_left_alone() {
    let (storage, mut archive) = played("classic", &[]);
    let key = Key::Duel(receive(&mut archive, FIRST, "classic", 5).uid).to_string();
    storage.set(&key, "{").unwrap();
    play(&mut archive, FIRST, 0, &finished("classic", 1, 3));
    assert_eq!((errors(&archive), storage.get(&key)), (vec![StorageError::Damaged], Some("{".into())));
}

#[test]
fn of_two_copies_of_a_duel_the_one_that_got_further_is_imported() {
    let (mut phone, mut tablet) = (device(1, &["Bob"]), device(2, &["Mum", "Bob"]));
    let bob = named(&tablet, "Bob");
    receive(&mut phone, FIRST, "classic", 5);
    receive(&mut tablet, bob, "classic", 5);
    let early = phone.export();
    play(&mut phone, FIRST, 0, &finished("classic", 1, 3));
    play(&mut phone, FIRST, 1, &finished("classic", 2, 1));
    phone.mark_sent(FIRST, phone.duels(FIRST)[0].uid, DAY);

    for (file, updated) in [(phone.export(), 1), (early, 0), (phone.export(), 0)] {
        assert_eq!(import_into(&mut tablet, &file).unwrap().duels, updated);
        assert_eq!([rows(&tablet, FIRST), rows(&tablet, bob)], [vec![], vec!["Ann 2-2 waiting"]]);
    }
}

#[test]
fn duels_follow_their_player_through_merge_and_go_with_one_who_is_removed() {
    let mut archive = device(1, &["Mum", "Bob", "Rob", "Kit"]);
    let [bob, rob, kit] = ["Bob", "Rob", "Kit"].map(|name| named(&archive, name));
    [bob, rob, kit].into_iter().for_each(|player| _ = receive(&mut archive, player, "classic", 5));
    play(&mut archive, rob, 0, &finished("classic", 1, 3));
    archive.merge_players(rob, bob);
    archive.remove_player(kit);
    assert_eq!([rows(&archive, FIRST), rows(&archive, bob)], [vec![], vec!["Ann 2-2 play"]]);
    archive.merge_players(bob, FIRST);
    assert_eq!(rows(&archive, FIRST), ["Ann 2-2 play"]);
}

#[test]
fn the_sample_with_duels_opens_and_is_the_image_of_its_export() {
    let storage = Memory::holding(
        &serde_json::from_str(include_str!("../../../../fixtures/v1-duels/storage.json")).unwrap(),
    );
    let export = include_str!("../../../../fixtures/v1-duels/export.json");
    let archive = storage.archive();
    let wanted = ["Ann 0-0 play", "李 1-0 play", "Raj 0-1 send", "Cat 0-0 waiting", "Eve 1-1 waiting"];
    assert_eq!((rows(&archive, FIRST), errors(&archive)), (wanted.map(String::from).to_vec(), vec![]));
    assert_eq!(import(export).unwrap().archive().duels(FIRST), archive.duels(FIRST));
    let friends = archive.friends(FIRST, "2026-12-25".parse().unwrap());
    assert_eq!(friends.iter().map(|friend| (&*friend.name, friend.length)).collect::<Vec<_>>(), [("Ann", 3)]);
}

#[test]
fn the_sample_links_to_duels_and_the_daily_open() {
    let samples: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../../fixtures/v1-duels/links.json")).unwrap();
    assert_eq!(samples.len(), 6);
    for sample in samples {
        let Link { variant, next, friend, problems } = Link::parse(sample["fragment"].as_str().unwrap());
        let (seed, challenge) =
            if let NextGame::Seed(seed, it) = next { (Some(seed), it) } else { (None, None) };
        let read =
            serde_json::json!({ "mode": variant, "seed": seed, "challenge": challenge, "friend": friend });
        assert_eq!((&read, problems), (&sample["opens"], vec![]));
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
