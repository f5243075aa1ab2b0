//! What loading worked out is stored with the first write, which may be refused or cut short.

use crate::game::tests::driver::*;
use crate::records::tests::support::*;
use crate::records::*;

#[test]
fn a_tab_that_is_closed_after_any_one_write_loses_nothing() {
    for folder in FIXTURES {
        for writes in 0..6 {
            let storage = stored_fixture(folder);
            storage.last_write.set(Some(writes));
            storage.archive().export();
            assert_same(&storage, &stored_fixture(folder));
        }
    }
}

#[test]
fn on_full_storage_nothing_is_lost_but_replays_and_a_retry_completes_the_conversion() {
    let without_replays = |mut records: Records| {
        records.games.values_mut().for_each(|entry| entry.has_replay = false);
        records
    };
    for folder in FIXTURES {
        for has_replays in [true, false] {
            for room in (0..900).step_by(150) {
                let mut items = stored_fixture(folder).items();
                items.retain(|key, _| has_replays || !key.contains("replay"));
                let storage = Memory::holding(&items);
                let wanted = without_replays(storage.archive().records().clone());
                storage.room.set(Some(storage.used() + room));
                let mut archive = storage.archive();
                archive.export();
                assert_eq!(
                    without_replays(storage.archive().records().clone()),
                    wanted,
                    "{folder} with {room}"
                );
                storage.room.set(None);
                archive.retry();
                assert_eq!((archive.errors(), storage.archive().records()), (vec![], archive.records()));
            }
        }
    }
}

#[test]
fn the_first_players_name_is_not_written_over_before_they_are_stored() {
    let mut items = sample().items();
    items.retain(|key, _| !key.contains("replay"));
    let storage = Memory::holding(&items);
    storage.room.set(Some(storage.used() + 100));
    change_settings(&mut storage.archive(), |settings| settings.seats = None);
    assert_eq!(roster(&storage.archive()), [("Zoë", 10)]);
}

#[test]
fn the_first_player_stays_one_person_if_their_oldest_game_is_stored_anew_before_they_are() {
    let mut items = sample().items();
    items.retain(|key, _| key.contains("settings") || key.contains("run"));
    items.insert(key_name(Key::Game(id(20))), sample().items()[&key_name(Key::Game(id(0)))].clone());
    let storage = Memory::holding(&items);
    storage.fill();
    let mut archive = storage.archive();
    let (_, meta) = archive.records().unfinished(id(10)).unwrap().reopen().unwrap();
    finish(&mut archive, &finished("classic", 0, 4), &meta);
    assert!(archive.is_saved(Key::Game(id(10))) && !archive.is_saved(Key::Player(meta.player)));
    assert_eq!(roster(&storage.archive()), [("Zoë", 2)]);
}
