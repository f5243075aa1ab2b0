//! The player that a device starts with, and who owns the games that name nobody.

use crate::game::tests::driver::*;
use crate::records::tests::support::*;
use crate::records::*;
use crate::storage::*;

#[test]
fn the_first_player_is_stored_before_any_other_write_or_export() {
    let first_acts: [fn(&mut Archive); 5] = [
        |archive| _ = archive.export(),
        |archive| _ = add_player(archive, "Bob"),
        |archive| _ = archive.import(&device(1, &["Bob"]).export()),
        |archive| change_settings(archive, |settings| settings.volume = 10),
        |archive| finish(archive, &finished("classic", 1, 1), &meta(50)),
    ];
    for act in first_acts {
        let storage = sample();
        storage.last_write.set(Some(1));
        act(&mut storage.archive());
        let mut written = storage.items();
        assert!(written.remove(&key_name(Key::Player(FIRST))).unwrap().contains("Zoë"));
        assert_eq!(written, sample().items());
    }
}

#[test]
fn the_first_players_id_is_the_one_stored_or_else_their_oldest_games_or_else_new() {
    let id_in = |storage: std::rc::Rc<Memory>| first_player(&Archive::open(storage, PlayerId(id(99)))).0;
    assert_eq!(id_in(players_sample()).to_string(), "00000000100001");
    assert_eq!([sample(), Memory::new()].map(id_in), [id(0), id(99)]);
}

#[test]
fn an_unused_devices_export_names_its_player_as_the_device_always_will() {
    let (storage, mut archive) = played("classic", &[]);
    assert_eq!(first_player(&import(&archive.export()).unwrap().archive()), FIRST);
    assert_eq!(first_player(&storage.archive()), FIRST);
}

#[test]
fn if_two_tabs_each_made_a_first_player_the_later_is_read_as_merged_into_the_earlier() {
    let (storage, mut left) = played("classic", &[]);
    let mut right = storage.archive();
    let player = first_player(&right);
    finish(&mut right, &finished("classic", 1, 1), &GameMeta { player, ..meta(1) });
    rename(&mut left, FIRST, "Ann");
    for tab in [&mut left, &mut right] {
        tab.refresh(&storage.keys().unwrap());
        assert_eq!((roster(tab), tab.records().resolve(player)), (vec![("Ann", 1)], FIRST));
        assert_stored(tab, &storage);
    }
    separate(&mut left, player);
    assert_eq!(roster(&storage.archive()), [("Ann", 0), ("", 1)]);
}

#[test]
fn a_tab_that_has_stored_nothing_takes_the_first_player_of_another() {
    let (storage, mut left) = played("classic", &[]);
    let mut right = storage.archive();
    rename(&mut left, FIRST, "Ann");
    right.refresh(&storage.keys().unwrap());
    change_settings(&mut right, |settings| settings.volume = 10);
    assert_eq!((roster(&right), storage.items().len()), (vec![("Ann", 0)], 2));
}

#[test]
fn games_that_name_nobody_stay_the_first_players_through_a_merge_and_in_an_export() {
    let storage = sample();
    let mut archive = storage.archive();
    let other = add_player(&mut archive, "李");
    assert_eq!(roster(&storage.archive()), [("Zoë", 10), ("李", 0)]);
    merge(&mut archive, FIRST, other);
    assert_eq!(storage.games(), sample().games());
    for mut archive in [storage.archive(), copy_of(archive).1] {
        assert_eq!(roster(&archive), [("李", 10)]);
        separate(&mut archive, FIRST);
        assert_eq!(roster(&archive), [("Zoë", 10), ("李", 0)]);
    }
}

#[test]
fn after_erasing_the_first_player_is_somebody_else() {
    let (_, mut archive) = played("classic", &[1]);
    archive.erase();
    assert_ne!(first_player(&archive), FIRST);
}

#[test]
fn a_first_player_who_was_never_stored_goes_when_another_tab_erases() {
    let storage = sample();
    let (mut tab, before) = (storage.archive(), storage.items());
    storage.archive().erase();
    catch_up(&mut tab, &storage, &before);
    assert_eq!(roster(&tab), [("", 0)]);
}
