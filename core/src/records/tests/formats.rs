//! Every format round-trips, and no text or bytes can crash a reader.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::tests::player::*;
use crate::game::*;
use crate::records::*;

fn name() -> impl Strategy<Value = Name> {
    let letter = prop_oneof![any::<char>(), select(&['&', '=', '%', '#', '+', '"', ' ', '.', '2', '6'][..])];
    prop::collection::vec(letter, 0..45).prop_map(|letters| Name::new(&String::from_iter(letters)))
}

fn challenge() -> impl Strategy<Value = Challenge> {
    let pair = |most: u32| prop::option::of([0..=most, 0..=most].prop_map(|pair| pair.map(Score)));
    let fields = (any::<u32>().prop_map(Score), name(), pair(9_999), pair(u32::MAX));
    fields.prop_map(|(score, by, tally, last)| Challenge { score, by, tally, last, ..Challenge::default() })
}

#[test]
fn any_game_of_any_player_round_trips_through_storage_an_export_and_a_link() {
    for mode in every_variant() {
        let names = prop::collection::vec(name(), mode.rules().seats);
        let duel = prop::option::of(challenge());
        check(8, (player(), names, duel, any::<[bool; 2]>()), |(player, names, duel, [known, is_second])| {
            let table = player.play(mode);
            let (storage, mut archive) = played("classic", &[]);
            let player = if is_second { add_player(&mut archive, "Bob") } else { FIRST };
            let duel = duel.map(|challenge| DuelGame::Answer { seed: table.record().seed, challenge });
            let metas = [0, 1].map(|number| GameMeta {
                names: names.clone(),
                known,
                player,
                duel: duel.clone(),
                ..meta(number)
            });
            finish(&mut archive, &table, &metas[0]);
            archive.save_unfinished(unfinished(&table, &metas[1]));
            archive.change_settings(|settings| {
                settings.seats[..names.len()].clone_from_slice(&names);
                (settings.mode, settings.player, settings.muted) = (mode, player, true);
            });

            assert_stored(&archive, &storage);
            let reopened = storage.archive().history().unfinished(id(1)).unwrap().reopen();
            assert_eq!(reopened, Some((table.record(), metas[1].clone())));
            assert_same(&import(&archive.export()).unwrap(), &storage);
            let names = if names.iter().all(Name::is_empty) { Vec::new() } else { names };
            let next = NextGame::Replay(table.record(), names);
            assert_eq!(Link::parse(&Link::fragment(mode, &next)).next, next);
        });
    }
}

#[test]
fn any_mode_seed_and_challenge_round_trip_through_a_link() {
    let seeded = prop::option::of((any::<u32>(), prop::option::of(challenge())));
    check(3_000, (select(every_variant()), seeded), |(mode, seeded)| {
        let seeded = seeded.filter(|_| mode.mode() != Mode::Daily);
        let next = seeded
            .map_or(NextGame::Fresh, |(seed, it)| NextGame::Seed(seed, it.filter(|_| mode.has_duels())));
        let link = Link::parse(&Link::fragment(mode, &next));
        assert_eq!(link, Link { variant: Some(mode), next, ..Link::default() });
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
fn assert_usable(archive: &Archive) {
    let history = archive.history();
    for player in history.players().iter().map(|player| player.id()) {
        let groups = history.groups_played(player).into_iter();
        let listed: usize = groups.map(|group| history.statistics(player, group).games.len()).sum();
        assert_eq!(listed, history.games_of(player).count());
        assert_eq!(history.dailies(player, DAY).week.len(), 7);
        let recalled = [history.last_sequence(player), history.longest_sequence(player)];
        assert!(recalled.iter().flatten().all(|pads| pads.len() <= 31));
    }
    for Entry { id, summary, .. } in history.games.values() {
        if history.standing(*id, summary) == Standing::NewBest {
            let previous = history.best(history.player(summary.player).id(), summary.variant, Some(*id));
            assert!(previous.is_none_or(|previous| previous.score <= summary.score));
        }
        assert_eq!(archive.duel_result(*id, summary).is_some(), summary.duel.is_some());
    }
    assert!(history.csv().lines().count() > history.games.len());
    for game in history.unfinished.values() {
        let mut console = Console::default();
        console.restore(game.reopen().unwrap().0).unwrap();
        assert!(matches!(console.view().stage, Stage::Paused | Stage::Over));
    }
    let copy = import(&archive.export()).unwrap().archive();
    assert_eq!(copy.history().games.len(), history.games.len());
}

#[test]
fn a_damaged_link_is_refused_or_opens_something_playable() {
    let links: serde_json::Value = serde_json::from_str(LINKS).unwrap();
    let samples = links["replays"].as_array().unwrap().iter().chain([&links["challenge"]; 3]);
    let newer: serde_json::Value = serde_json::from_str(PLAYERS_LINKS).unwrap();
    let samples = samples
        .chain(newer.as_array().unwrap())
        .map(|sample| sample["fragment"].as_str().unwrap().to_owned())
        .collect();
    let watched = Cell::new(0);
    check(6_000, damaged(samples), |bytes| {
        if let NextGame::Replay(record, _) = Link::parse(&String::from_utf8_lossy(&bytes)).next {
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
    check(3_000, damaged(vec![EXPORT.into(), PLAYERS_EXPORT.into()]), |bytes| {
        if let Ok(storage) = import(&String::from_utf8_lossy(&bytes)) {
            assert_usable(&storage.archive());
            accepted.update(|count| count + 1);
        }
    });
    assert!(accepted.get() > 100);
}

#[test]
fn damage_to_one_stored_value_costs_no_other() {
    for sample in [sample(), players_sample()] {
        let count = |archive: &Archive| archive.history().games.len() + archive.history().unfinished.len();
        let (items, whole) = (sample.items(), count(&sample.archive()));
        for (key, value) in &items {
            let is_game = matches!(Key::parse(key), Some(Key::Game(_) | Key::Unfinished(_)));
            check(80, damaged(vec![value.clone()]), |bytes| {
                let storage = Memory::holding(&items);
                storage.set(key, &String::from_utf8_lossy(&bytes)).unwrap();
                let archive = storage.archive();
                assert_eq!(count(&archive) + usize::from(is_game && !errors(&archive).is_empty()), whole);
                assert_usable(&archive);
            });
        }
    }
}
