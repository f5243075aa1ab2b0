//! How much fits in storage, and what gives way when it is full.

use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::tests::support::*;
use crate::records::*;
use crate::storage::*;

fn with_replays(storage: &Memory, count: u32) -> Vec<u32> {
    (0..count).filter(|&number| storage.get(&key_name(Key::Replay(id(number)))).is_some()).collect()
}

#[test]
fn the_oldest_replays_go_only_as_far_as_needed_and_that_of_the_best_stays() {
    let mut rounds = [2; 40];
    rounds[1] = 5;
    let (storage, mut archive) = played("classic", &rounds);
    storage.fill();
    finish(&mut archive, &finished("classic", 1, 2), &meta(40));
    assert_eq!(with_replays(&storage, 41), [1].into_iter().chain(5..=40).collect::<Vec<_>>());
    assert_eq!(archive.lost_replays(), LostReplays { removed: 4, not_saved: 0 });
    let replay = archive.replay(id(5)).unwrap();
    assert!(storage.set(&key_name(Key::Replay(id(4))), &replay).is_err(), "one more could have stayed");
    assert_eq!(archive.records().games.len(), 41);
    assert_stored(&archive, &storage);
}

#[test]
fn the_replay_of_a_best_gives_way_only_to_a_result() {
    let (storage, mut archive) = played("classic", &[8]);
    storage.fill();
    let table = finished("classic", 1, 1);
    save_unfinished(&mut archive, &table, &meta(1));
    change_settings(&mut archive, |settings| settings.volume = 10);
    assert_eq!(archive.errors(), [StorageError::Full]);
    assert_eq!(with_replays(&storage, 1), [0]);
    finish(&mut archive, &table, &meta(1));
    assert_eq!(with_replays(&storage, 1), [0; 0]);
    assert_eq!(best_in(&storage.archive(), variant("classic")), Some(Score(36)));
}

#[test]
fn a_result_with_no_room_is_reported_and_counts_in_memory_and_no_other_is_lost() {
    let (storage, mut archive) = played("classic", &[1, 1]);
    storage.fill();
    let table = finished("classic", 1, 9);
    finish(&mut archive, &table, &meta(2));
    archive.load();
    assert_eq!(archive.errors(), [StorageError::Full]);
    assert_eq!(best_in(&archive, variant("classic")), Some(Score(45)));
    assert_eq!([0, 1, 2].map(|number| archive.is_saved(Key::Game(id(number)))), [true, true, false]);
}

#[test]
fn a_game_that_was_saved_unfinished_always_has_room_for_its_result() {
    let (storage, mut archive) = played("classic", &[]);
    save_unfinished(&mut archive, &Table::start("1978-1-4", 1), &meta(0));
    storage.fill();
    finish(&mut archive, &finished("1978-1-4", 1, 31), &meta(0));
    assert_eq!(archive.errors(), []);
    assert_eq!(best_in(&storage.archive(), variant("1978-1-4")), Some(Score(31)));
}

#[test]
fn nothing_is_removed_for_a_write_that_fails_anyway() {
    for (rounds, is_always_refused) in [(&[2; 40][..], true), (&[1], false)] {
        let (storage, mut archive) = played("classic", rounds);
        storage.room.set(Some(if is_always_refused { 0 } else { storage.used() }));
        let before = storage.items();
        finish(&mut archive, &finished("classic", 1, 1), &meta(40));
        archive.retry();
        assert_eq!((storage.items(), archive.lost_replays().removed), (before, 0));
        assert_eq!(archive.errors(), [StorageError::Full]);
    }
}

#[test]
fn an_import_removes_no_replay_that_was_here() {
    let (storage, mut archive) = played("classic", &[2; 40]);
    storage.room.set(Some(storage.used() + 1_700));
    let before = storage.items();
    let report = archive.import(&device(1, &["Ann", "Bob", "Cy", "Di"]).export()).unwrap();
    assert_eq!((report.added, report.no_room.games, report.no_room.replays), (4, 0, 3));
    assert!(before.iter().all(|(key, value)| storage.get(key).as_ref() == Some(value)));
}

#[test]
fn ten_thousand_games_fit_in_two_and_a_half_million_characters() {
    let tables: Vec<Table> = every_variant().iter().map(|mode| finished(&mode.key(), 1, 8)).collect();
    let (storage, mut archive) = played("classic", &[]);
    storage.room.set(Some(2_500_000));
    for (number, table) in (0..10_000).zip(tables.iter().cycle()) {
        let seats = guests(&[&*"x".repeat(20); 4][..table.game().rules().seats]);
        let meta = GameMeta { seats, ..meta(number) };
        let summary = Summary::of(table.game(), table.console.variant(), &meta, meta.unix_millis + 100_000);
        archive.commit([Change::Game(meta.id, summary)]).unwrap();
    }
    assert_eq!(copy_of(archive).0.games(), storage.games());
}

#[test]
fn an_import_into_too_little_room_keeps_results_before_replays_and_counts_the_rest() {
    let storage = Memory::new();
    storage.room.set(Some(1_800));
    let mut archive = storage.archive();
    let report = archive.import(EXPORT).unwrap();
    let no_room = ItemCounts { games: 4, paused: 1, replays: 10, ..ItemCounts::default() };
    assert_eq!((report.added, report.no_room), (6, no_room));
    assert_stored(&archive, &storage);
}

#[test]
fn an_import_stops_trying_once_storage_is_full() {
    let (_, mut archive) = played("classic", &[]);
    let table = finished("classic", 1, 1);
    for number in 0..500 {
        finish(&mut archive, &table, &meta(number));
        save_unfinished(&mut archive, &table, &meta(1_000 + number));
    }
    let exported = archive.export();
    let storage = Memory::new();
    storage.fill();
    let no_room = storage.archive().import(&exported).unwrap().no_room;
    assert_eq!((no_room.games, no_room.paused), (500, 500));
    assert!(storage.writes.get() < 5, "{} writes", storage.writes.get());
}

#[test]
fn an_import_that_is_short_of_room_keeps_the_replay_of_the_best() {
    let mut rounds = [2; 40];
    rounds[3] = 5;
    let (roomy, mut archive) = played("classic", &rounds);
    let storage = Memory::new();
    storage.room.set(Some(roomy.used() - 1_500));
    assert_eq!(storage.archive().import(&archive.export()).unwrap().added, 40);
    let kept = with_replays(&storage, 40);
    assert!(kept.len() < 30 && kept[0] == 3 && kept.ends_with(&[38, 39]), "{kept:?}");
}

#[test]
fn settings_players_and_progress_refused_for_room_are_written_once_there_is_some() {
    let (storage, mut archive) = played("classic", &[]);
    storage.fill();
    change_settings(&mut archive, |settings| settings.volume = 10);
    add_player(&mut archive, "Bob");
    save_unfinished(&mut archive, &under_way(2), &meta(0));
    archive.retry();
    assert_eq!((archive.errors(), archive.has_unsaved_games()), (vec![StorageError::Full], true));
    storage.room.set(None);
    archive.retry();
    assert_eq!((archive.errors(), archive.has_unsaved_games()), (vec![], false));
    assert_eq!((archive.records().players().len(), archive.records().settings.volume), (2, 10));
    assert_stored(&archive, &storage);
}
