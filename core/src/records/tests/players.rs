//! Several players on one device, and their way between devices.

use super::support::*;
use crate::game::tests::driver::*;
use crate::records::*;

/// Each player's name and number of games, finished or not.
fn roster(archive: &Archive) -> Vec<(&str, usize)> {
    let history = archive.history();
    let games = |id| history.games_of(id).count() + history.unfinished_of(id).count();
    history.players().iter().map(|player| (&*player.name, games(player.id()))).collect()
}

fn rename(archive: &mut Archive, id: PlayerId, name: &str) {
    change_player(archive, id, |player| player.name = Name::new(name));
}

/// A device on which each of these players has finished one game. `device` keeps its ids apart from others'.
fn device(device: u32, names: &[&str]) -> Archive {
    let mut archive = Memory::new().archive();
    rename(&mut archive, FIRST, names[0]);
    for (index, name) in (0..).zip(names) {
        let number = device * 100 + index;
        let player = if index == 0 { FIRST } else { add_player(&mut archive, name, number) };
        finish(&mut archive, &finished("classic", 1, 1), &GameMeta { player, ..meta(number) });
    }
    archive
}

fn bring(to: &mut Archive, from: &Archive) -> usize {
    merge(to, from.export().as_bytes()).unwrap().added
}

#[test]
fn the_only_player_moves_out_of_the_settings_when_first_changed() {
    let storage = sample();
    let mut archive = storage.archive();
    change_player(&mut archive, FIRST, |player| player.aids.slow = true);
    assert!(
        storage.get(&Key::Player(archive.history().player(FIRST).uid).to_string()).unwrap().contains("Zoë")
    );
    assert!(!storage.get("simon:settings").unwrap().contains(r#""name":"Zoë""#));
    assert_eq!(roster(&storage.archive()), [("Zoë", 11)]);
}

#[test]
fn everything_from_before_belongs_to_the_first_player_whatever_names_it_carries() {
    let storage = sample();
    let mut archive = storage.archive();
    add_player(&mut archive, "李", 1);
    assert_eq!(roster(&archive), [("Zoë", 11), ("李", 0)]);
    assert_eq!(storage.games(), sample().games());
    assert_stored(&archive, &storage);
}

#[test]
fn each_player_has_their_own_picture_bests_unfinished_games_and_aids() {
    let (storage, mut archive) = played("classic", &[2]);
    change_player(&mut archive, FIRST, |player| player.aids.slow = true);
    let player = add_player(&mut archive, "Bob", 1);
    archive.save_unfinished(unfinished(&under_way(4), &GameMeta { player, ..meta(1) }));
    let archive = storage.archive();
    let (history, classic) = (archive.history(), variant("classic"));
    let facts = |id| {
        let Player { picture, aids, .. } = history.player(id);
        (
            *picture,
            aids.slow,
            history.best(id, classic, None).unwrap().score.0,
            history.waiting(id, classic).is_some(),
        )
    };
    assert_eq!([FIRST, player].map(facts), [(0, true, 3, false), (1, false, 10, true)]);
}

#[test]
fn a_new_player_needs_a_name_of_their_own_and_there_are_at_most_forty() {
    let mut archive = device(0, &["Zoë", "Bob"]);
    let check = |archive: &Archive, name, player| archive.history().check_name(&Name::new(name), player);
    assert_eq!(check(&archive, " ", None), Err(PlayerError::NoName));
    assert_eq!(check(&archive, "ZOË", None), Err(PlayerError::NameTaken));
    assert_eq!(check(&archive, "bob", Some(FIRST)), Err(PlayerError::NameTaken));
    for number in 2..40 {
        assert_eq!(check(&archive, "Ann", None), Ok(()));
        add_player(&mut archive, &format!("Pupil {number}"), number);
    }
    assert_eq!(
        (check(&archive, "Ann", None), check(&archive, "ZOË", Some(FIRST))),
        (Err(PlayerError::TooMany), Ok(()))
    );
    let pictures = archive.history().players().iter().map(|player| PICTURES[player.picture]);
    assert_eq!(pictures.collect::<std::collections::BTreeSet<_>>().len(), 40);
}

#[test]
fn renaming_keeps_a_players_games() {
    let mut archive = device(0, &["Ann", "Bob"]);
    let bob = archive.history().players()[1].id();
    rename(&mut archive, FIRST, "Anna");
    rename(&mut archive, bob, "Ann");
    assert_eq!(roster(&archive), [("Anna", 1), ("Ann", 1)]);
}

#[test]
fn removing_a_player_removes_their_keys_and_no_others() {
    let storage = sample();
    let mut archive = storage.archive();
    add_player(&mut archive, "Ann", 1);
    let before = storage.items();
    let player = add_player(&mut archive, "Bob", 2);
    finish(&mut archive, &finished("classic", 1, 2), &GameMeta { player, ..meta(20) });
    for number in [21, 22] {
        archive.save_unfinished(unfinished(&under_way(1), &GameMeta { player, ..meta(number) }));
    }
    storage.blocked.set(true);
    finish(&mut archive, &finished("classic", 1, 2), &GameMeta { player, ..meta(22) });
    storage.blocked.set(false);
    for _ in 0..2 {
        archive.remove_player(player);
        archive.retry();
        assert_eq!(storage.items(), before);
    }
    assert_stored(&archive, &storage);
}

#[test]
fn the_first_player_can_be_removed_and_the_last_cannot() {
    let mut archive = device(0, &["Ann", "Bob"]);
    let bob = archive.history().players()[1].id();
    archive.remove_player(FIRST);
    archive.remove_player(bob);
    assert_eq!(roster(&archive), [("Bob", 1)]);
    assert_stored(&archive, &import(archive.export().as_bytes()).unwrap());
}

#[test]
fn the_games_of_a_player_who_cannot_be_read_go_to_the_first_in_the_list() {
    let storage = import(device(0, &["Ann", "Bob", "Cy"]).export().as_bytes()).unwrap();
    storage.set(&Key::Player(id(1_001)).to_string(), "{").unwrap();
    let archive = storage.archive();
    assert_eq!(
        (roster(&archive), errors(&archive)),
        (vec![("Ann", 2), ("Cy", 1)], vec![StorageError::Damaged])
    );
}

#[test]
fn another_tab_learns_of_new_players() {
    let (storage, mut left) = played("classic", &[1]);
    let mut right = storage.archive();
    add_player(&mut left, "Bob", 1);
    storage.keys().unwrap().iter().for_each(|key| right.refresh(Key::parse(key).unwrap()));
    assert_eq!(right.history(), left.history());
}

#[test]
fn an_import_matches_players_by_name_and_adds_the_others() {
    for (here, there, wanted) in [
        (&["Ann", "Bob"][..], &["BOB", "Cy"][..], &[("Ann", 1), ("Bob", 2), ("Cy", 1)][..]),
        (&["Ann"], &["Bob", "Ann"], &[("Ann", 2), ("Bob", 1)]),
        (&["Ann"], &["Bob", "Cy"], &[("Ann", 1), ("Bob", 1), ("Cy", 1)]),
        (&[""], &["Bob", "Cy"], &[("Bob", 2), ("Cy", 1)]),
        (&["Ann", "Bob"], &["", "Bob"], &[("Ann", 1), ("", 1), ("Bob", 2)]),
        (&["Ann", "Bob"], &["Cy"], &[("Ann", 1), ("Cy", 1), ("Bob", 1)]),
    ] {
        let (mut here, there) = (device(1, here), device(2, there));
        for added in [there.history().games.len(), 0] {
            assert_eq!(bring(&mut here, &there), added);
            assert_eq!(roster(&here), wanted);
        }
    }
}

#[test]
fn a_player_renamed_on_one_device_is_still_the_same_player_on_the_other() {
    let mut phone = device(0, &["Ann", "Bob"]);
    let mut tablet = import(phone.export().as_bytes()).unwrap().archive();
    let player = tablet.history().players()[1].id();
    rename(&mut tablet, FIRST, "Anna");
    rename(&mut tablet, player, "Robert");
    finish(&mut tablet, &finished("classic", 1, 2), &GameMeta { player, ..meta(50) });
    assert_eq!(bring(&mut phone, &tablet), 1);
    assert_eq!(roster(&phone), [("Ann", 1), ("Bob", 2)]);
}

#[test]
fn an_import_may_bring_the_players_up_to_forty_and_no_further() {
    let names: Vec<String> = (0..40).map(|number| format!("Pupil {number}")).collect();
    let mut class = device(1, &names.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(bring(&mut device(2, &["Pupil 7"]), &class), 40);

    let mut teacher = device(2, &["Teacher"]);
    let before = teacher.export();
    assert_eq!(merge(&mut teacher, class.export().as_bytes()), Err(ImportError::TooManyPlayers));
    assert_eq!(teacher.export(), before);

    class.remove_player(FIRST);
    add_player(&mut class, "Newcomer", 999);
    assert_stored(&class, &import(class.export().as_bytes()).unwrap());
}
