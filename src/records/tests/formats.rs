//! Every format round-trips, and no text or bytes can crash a reader.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::tests::player::*;
use crate::game::*;
use crate::history::*;

fn name() -> impl Strategy<Value = String> {
    let letter = prop_oneof![any::<char>(), select(&['&', '=', '%', '#', '+', '"', ' ', '.', '2', '6'][..])];
    prop::collection::vec(letter, 0..25).prop_map(|letters| tidy_name(&String::from_iter(letters)))
}

#[test]
fn any_game_round_trips_through_storage_an_export_and_a_link() {
    for mode in every_variant() {
        check(8, (player(), prop::collection::vec(name(), 4), any::<bool>()), |(player, players, known)| {
            let table = player.play(mode);
            let tickets = [0, 1].map(|number| Ticket { players: players.clone(), known, ..ticket(number) });
            let (shelf, mut archive) = played("classic", &[]);
            file(&mut archive, &shelf, &table, &tickets[0]).unwrap();
            archive.save_run(&shelf, run(&table, &tickets[1])).unwrap();
            let mut settings = Settings::default();
            (settings.players, settings.mode) = (players, mode);
            settings.save(&shelf, &mut archive).unwrap();

            assert_eq!(shelf.archive(), archive);
            assert_eq!(archive.runs()[0].reopen(), Some((table.record(), tickets[1].clone())));
            assert_eq!(import(archive.export(&shelf, &settings).as_bytes()).unwrap().items(), shelf.items());
            assert_eq!(Settings::load(&shelf), (Some(settings), None));
            let offer = Offer::Replay(table.record());
            assert_eq!(Link::parse(&Link::fragment(mode, &offer)).offer, offer);
        });
    }
}

#[test]
fn any_mode_seed_and_challenge_round_trip_through_a_link() {
    let challenge = (any::<u32>(), name()).prop_map(|(score, by)| Challenge { score: Score(score), by });
    let seeded = prop::option::of((any::<u32>(), prop::option::of(challenge)));
    check(3_000, (select(every_variant()), seeded), |(mode, seeded)| {
        let seeded = seeded.filter(|_| mode.mode().seeding == Seeding::Random);
        let offer = seeded.map_or(Offer::Fresh, |(seed, challenge)| Offer::Seed(seed, challenge));
        let link = Link::parse(&Link::fragment(mode, &offer));
        assert_eq!(link, Link { variant: Some(mode), offer, problems: Vec::new() });
    });
}

/// Noise, or one of the samples with a few stretches replaced.
fn damaged(samples: Vec<String>) -> impl Strategy<Value = Vec<u8>> {
    let words =
        ["", "0", "9", "-1", "4294967295", "99999999999", "1e308", "null", "\"", "%", "&", ".", "p", "李"];
    let patch = prop_oneof![4 => select(words.to_vec()).prop_map(Vec::from), 1 => any::<[u8; 1]>().prop_map(Vec::from)];
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, patch), 1..3);
    let edited = (select(samples), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.into_bytes();
        for (at, length, patch) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), patch);
        }
        bytes
    });
    prop_oneof![6 => edited, 1 => any::<Vec<u8>>(), 1 => any::<String>().prop_map(Vec::from)]
}

/// Asks an archive all that the page does, and checks that its export can be read back.
fn assert_usable(archive: &Archive, shelf: &Memory) {
    for mode in archive.variants_played() {
        let statistics = archive.statistics(mode);
        assert!(statistics.reach.len() <= 12);
        let streak = archive.streak(DAY).current;
        assert!(statistics.recent.iter().all(|entry| share_text(&entry.summary, streak).len() < 400));
    }
    assert!(archive.csv().lines().count() > archive.games.len());
    assert!(archive.last_sequence().iter().chain(&archive.longest_sequence()).all(|pads| pads.len() <= 31));
    for run in archive.runs() {
        let mut console = Console::default();
        let restored = console.restore(run.reopen().unwrap().0);
        assert_eq!(restored.is_ok(), matches!(console.view().stage, Stage::Paused | Stage::Over));
    }
    let copy = import(archive.export(shelf, &Settings::default()).as_bytes()).unwrap().archive();
    assert_eq!(copy.games.len(), archive.games.len());
}

#[test]
fn a_damaged_link_is_refused_or_opens_something_playable() {
    let links: serde_json::Value = serde_json::from_str(LINKS).unwrap();
    let samples = links["replays"].as_array().unwrap().iter().chain([&links["challenge"]; 3]);
    let samples = samples.map(|sample| sample["fragment"].as_str().unwrap().to_owned()).collect();
    let watched = Cell::new(0);
    check(6_000, damaged(samples), |bytes| {
        if let Offer::Replay(record) = Link::parse(&String::from_utf8_lossy(&bytes)).offer {
            let mut viewer = Table::watching(&record);
            viewer.until(Stage::Over);
            assert_eq!(viewer.game().score(), record.rebuild(Moment(0)).unwrap().score());
            watched.update(|count| count + 1);
        }
    });
    assert!(watched.get() > 100);
}

#[test]
fn a_damaged_file_is_refused_whole_or_gives_a_usable_history() {
    let accepted = Cell::new(0);
    check(3_000, damaged(vec![EXPORT.into()]), |bytes| {
        if let Ok(shelf) = import(&bytes) {
            assert_usable(&shelf.archive(), &shelf);
            accepted.update(|count| count + 1);
        }
    });
    assert!(accepted.get() > 100);
}

#[test]
fn damage_to_one_stored_value_costs_no_other() {
    let items = sample().items();
    for (key, value) in &items {
        check(80, damaged(vec![value.clone()]), |bytes| {
            let shelf = Memory::holding(&items);
            shelf.set(key, &String::from_utf8_lossy(&bytes)).unwrap();
            let mut archive = Archive::default();
            let lost = usize::from(archive.load(&shelf).is_err());
            assert_eq!(archive.games.len() + archive.runs().len() + lost, 11);
            let (settings, trouble) = Settings::load(&shelf);
            assert_ne!(settings.is_some(), trouble.is_some());
            assert_usable(&archive, &shelf);
        });
    }
}
