//! Importing the games and replays of an export.

use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::tests::duellist::Duellist;
use crate::records::tests::support::*;
use crate::records::*;
use crate::storage::*;

#[test]
fn export_erase_and_import_give_back_everything() {
    let storage = sample();
    let mut archive = storage.archive();
    let exported = archive.export();
    archive.erase();
    assert_eq!(archive.import(&exported).unwrap().added, 10);
    assert_same(&storage, &sample());
    assert_stored(&archive, &storage);
}

#[test]
fn importing_merges_and_keeps_the_games_and_settings_already_here() {
    let (storage, mut archive) = played("classic", &[9]);
    finish(&mut archive, &finished("goal", 1, 2), &meta(99));
    change_settings(&mut archive, |settings| settings.volume = 10);
    rename(&mut archive, FIRST, "Ann");
    let before = storage.items();
    let report = archive.import(EXPORT).unwrap();
    assert_eq!((report.added, report.paused, report.already_here, report.is_whole), (9, 1, 1, false));
    assert!(before.iter().all(|(key, value)| storage.get(key).as_ref() == Some(value)));
    assert_eq!(best_in(&archive, variant("classic")), Some(Score(45)));
    assert_stored(&archive, &storage);
}

#[test]
fn importing_twice_changes_nothing() {
    let storage = import(EXPORT).unwrap();
    let (mut archive, writes) = (storage.archive(), storage.writes.get());
    let report = archive.import(EXPORT).unwrap();
    assert_eq!((report.added, report.already_here, storage.writes.get()), (0, 10, writes));
    assert_stored(&archive, &storage);
}

#[test]
fn a_result_replaces_its_own_unfinished_game_in_either_order() {
    let table = finished("classic", 0, 4);
    let (_, mut archive) = played("classic", &[]);
    finish(&mut archive, &table, &meta(10));
    let later = archive.export();
    for files in [[EXPORT, &later], [&later, EXPORT]] {
        let (storage, mut archive) = played("classic", &[]);
        files.iter().for_each(|file| _ = archive.import(file).unwrap());
        assert_eq!((archive.records().games.len(), archive.records().unfinished.len()), (11, 0));
        assert_eq!(storage.get(&key_name(Key::Unfinished(id(10)))), None);
    }
}

#[test]
fn importing_leaves_an_unreadable_stored_game_alone() {
    let (storage, key) = (Memory::new(), key_name(Key::Game(id(0))));
    storage.set(&key, r#"{"v":3}"#).unwrap();
    storage.archive().import(EXPORT).unwrap();
    assert_eq!(storage.get(&key).unwrap(), r#"{"v":3}"#);
}

/// The export of a device that holds only game 0, finished or not.
fn export_of(table: &Table, meta: &GameMeta) -> String {
    let (_, mut archive) = played("classic", &[]);
    match table.game().outcome() {
        Some(_) => finish(&mut archive, table, meta),
        None => save_unfinished(&mut archive, table, meta),
    }
    archive.export()
}

/// Checks that `later` stands whichever copy of the game arrives first, also in a second tab.
fn assert_later_copy_stands(earlier: &Table, later: &Table, meta: &GameMeta) {
    let files = [earlier, later].map(|table| export_of(table, meta));
    let wanted = import(&files[1]).unwrap();
    for (first, second, added) in [(&files[0], &files[1], 1), (&files[1], &files[0], 0)] {
        let storage = import(first).unwrap();
        let (mut archive, mut other_tab) = (storage.archive(), storage.archive());
        let report = archive.import(second).unwrap();
        assert_eq!(report.added + report.paused, added);
        assert_same(&storage, &wanted);
        other_tab.refresh(&[Key::Unfinished, Key::Game, Key::Replay].map(|key| key_name(key(meta.id))));
        assert_stored(&archive, &storage);
        assert_stored(&other_tab, &storage);
    }
}

#[test]
fn of_two_copies_of_a_game_the_one_that_got_further_stands() {
    for earlier in [under_way(2), finished("classic", 1, 2)] {
        for later in [under_way(8), finished("classic", 1, 8)] {
            assert_later_copy_stands(&earlier, &later, &meta(0));
        }
    }
}

#[test]
fn a_later_copy_stands_although_its_score_fell() {
    for key in ["span", "party"] {
        let mut earlier = Table::start(key, 1);
        earlier.rounds(1);
        let mut later = earlier.clone();
        for _ in 0..if key == "span" { 6 } else { 1 } {
            later.slip();
        }
        assert!(later.game().score() < earlier.game().score(), "{key}");
        assert_later_copy_stands(&earlier, &later, &meta(0));
        later.apply(Input::Quit);
        assert_later_copy_stands(&earlier, &later, &meta(0));
    }
}

#[test]
fn importing_its_own_export_saves_a_result_that_was_refused() {
    let (storage, mut archive) = played("classic", &[]);
    storage.fill();
    finish(&mut archive, &finished("classic", 1, 4), &meta(0));
    let exported = archive.export();
    storage.room.set(None);
    archive.import(&exported).unwrap();
    assert_same(&storage, &import(&exported).unwrap());
    assert!(archive.is_saved(Key::Game(id(0))) && archive.replay(id(0)).is_some());
}

#[test]
fn a_second_try_completes_an_import_wherever_it_stopped() {
    for room in (0..import(EXPORT).unwrap().used()).step_by(97) {
        let storage = Memory::new();
        storage.room.set(Some(room));
        storage.archive().import(EXPORT).unwrap();
        storage.room.set(None);
        storage.archive().import(EXPORT).unwrap();
        assert_same(&storage, &sample());
    }
}

#[test]
fn a_file_with_4001_duels_is_imported() {
    let mut bob = Duellist::new("Bob");
    bob.accept(&Duellist::new("Ann").challenge("classic", 3));
    let duel = bob.duel();
    let others = (0..4_000)
        .map(|number| Change::Duel(Duel { local_id: id(number), shared_id: id(number), ..duel.clone() }));
    bob.archive.commit(others).unwrap();
    assert_eq!(Memory::new().archive().import(&bob.archive.export()).unwrap().duels, 4_001);
}
