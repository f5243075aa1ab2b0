//! Several players on one device.

use super::support::*;
use crate::game::tests::driver::*;
use crate::records::*;

#[test]
fn the_only_player_moves_out_of_the_settings_when_first_changed() {
    let storage = sample();
    let mut archive = storage.archive();
    change_player(&mut archive, FIRST, |player| player.aids.slow = true);
    assert!(
        storage.get(&Key::Player(archive.history().player(FIRST).uid).to_string()).unwrap().contains("Zoë")
    );
    assert!(!storage.get("simon:settings").unwrap().contains(r#""name":"Zoë""#));
    assert_eq!(roster(&storage.archive()), [("Zoë", 10)]);
}

#[test]
fn everything_from_before_belongs_to_the_first_player_whatever_names_it_carries() {
    let storage = sample();
    let mut archive = storage.archive();
    add_player(&mut archive, "李");
    assert_eq!(roster(&archive), [("Zoë", 10), ("李", 0)]);
    assert_eq!(storage.games(), sample().games());
    assert_stored(&archive, &storage);
}

#[test]
fn each_player_has_their_own_picture_bests_unfinished_games_and_aids() {
    let (storage, mut archive) = played("classic", &[2]);
    change_player(&mut archive, FIRST, |player| player.aids.slow = true);
    let player = add_player(&mut archive, "Bob");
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
        add_player(&mut archive, &format!("Pupil {number}"));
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
    add_player(&mut archive, "Ann");
    let before = storage.items();
    let player = add_player(&mut archive, "Bob");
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
    assert_stored(&archive, &import(&archive.export()).unwrap());
}

#[test]
fn the_games_of_a_player_who_cannot_be_read_go_to_the_first_in_the_list() {
    let storage = import(&device(0, &["Ann", "Bob", "Cy"]).export()).unwrap();
    storage.set(&Key::Player(storage.archive().history().players()[1].uid).to_string(), "{").unwrap();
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
    add_player(&mut left, "Bob");
    storage.keys().unwrap().iter().for_each(|key| right.refresh(Key::parse(key).unwrap()));
    assert_eq!(right.history(), left.history());
}

#[test]
fn two_tabs_store_one_first_player_between_them() {
    let (storage, mut left) = played("classic", &[]);
    let mut right = storage.archive();
    rename(&mut left, FIRST, "Ann");
    right.remember(FIRST, variant("span"));
    assert_eq!((roster(&storage.archive()), storage.items().len()), (vec![("Ann", 0)], 2));
}

/// The leader and seats of each Party that `player` sees.
fn parties(archive: &Archive, player: PlayerId) -> Vec<String> {
    let history = archive.history();
    let games = history.statistics(player, Group::of(variant("party"))).games;
    let games = games.iter().map(|&id| &history.entry(id).unwrap().summary);
    games.map(|game| format!("{} of {} and {}", &*game.name, &*game.seats[0], &*game.seats[1])).collect()
}

#[test]
fn everybody_sees_a_party_and_it_outlives_whoever_started_it() {
    let mut archive = device(0, &["Mum", "Dad", "Kit"]);
    let [dad, kit] = ["Dad", "Kit"].map(|name| named(&archive, name));
    finish_party(&mut archive, dad, ["Mum", "Kit"], 50);
    archive.save_unfinished(unfinished(&Table::start("party", 1), &GameMeta { player: dad, ..meta(51) }));
    archive.remove_player(dad);
    for player in [FIRST, kit] {
        assert_eq!(parties(&archive, player), ["Mum of Mum and Kit"]);
        assert!(archive.history().waiting(player, variant("party")).is_some());
    }
    assert_eq!(roster(&archive), [("Mum", 1), ("Kit", 1)]);
    assert!(archive.history().csv().ends_with(",\"\",,\r\n"));
}

#[test]
fn a_new_name_goes_to_the_players_games_and_seats_and_never_to_a_guests() {
    let (storage, mut archive) = played("classic", &[1]);
    rename(&mut archive, FIRST, "Ann");
    archive.change_settings(|settings| settings.seats = ["Jo", "ann", "", ""].map(Name::new));
    finish_party(&mut archive, FIRST, ["Ann", "Jo"], 50);
    finish_party(&mut archive, FIRST, ["Jo", "Ann"], 51);
    for typed in ["A", "", "J", "Jo", "Joh", "John"] {
        rename(&mut archive, FIRST, typed);
    }
    assert_eq!(parties(&archive, FIRST), ["Jo of Jo and John", "John of John and Jo"]);
    assert_eq!(archive.settings().seats, ["Jo", "John", "", ""].map(Name::new));
    assert_eq!(&**archive.history().name_of(&archive.history().games[&id(0)].summary), "John");
    assert_stored(&archive, &storage);
}

#[test]
fn a_new_name_spares_a_seat_that_another_tab_has_given_away() {
    let (storage, mut left) = played("classic", &[]);
    rename(&mut left, FIRST, "Ann");
    left.change_settings(|settings| settings.seats[0] = Name::new("Ann"));
    rename(&mut left, FIRST, "Anna");
    storage.archive().change_settings(|settings| settings.seats[0] = Name::new("Jo"));
    left.refresh(Key::Settings(0));
    rename(&mut left, FIRST, "Annabel");
    assert_eq!(&*left.settings().seats[0], "Jo");
}

#[test]
fn a_removed_player_leaves_their_seat() {
    let mut archive = device(0, &["Ann", "Bob"]);
    archive.change_settings(|settings| settings.seats = ["Bob", "Ann", "Cy", ""].map(Name::new));
    archive.remove_player(named(&archive, "Bob"));
    assert_eq!(archive.settings().seats, ["", "Ann", "Cy", ""].map(Name::new));
}

#[test]
fn merging_moves_games_and_seats_in_either_direction() {
    for (from, to, wanted) in
        [("Ann", "Annie", [("Annie", 2), ("Bob", 1)]), ("Annie", "Ann", [("Ann", 2), ("Bob", 1)])]
    {
        let storage = import(&device(0, &["Ann", "Annie", "Bob"]).export()).unwrap();
        let mut archive = storage.archive();
        finish_party(&mut archive, FIRST, [from, "Bob"], 50);
        archive.merge_players(named(&archive, from), named(&archive, to));
        assert_eq!(roster(&archive), wanted);
        assert_eq!(parties(&archive, named(&archive, "Bob")), [format!("{to} of {to} and Bob")]);
        assert_stored(&archive, &storage);
    }
}

#[test]
fn a_merge_that_cannot_be_saved_gives_no_game_to_a_third_player() {
    let storage = import(&device(0, &["Ann", "Bob", "Rob"]).export()).unwrap();
    let mut archive = storage.archive();
    storage.room.set(Some(0));
    archive.merge_players(named(&archive, "Rob"), named(&archive, "Bob"));
    assert_eq!(errors(&archive), [StorageError::Full]);
    assert_eq!(roster(&storage.archive()), [("Ann", 1), ("Bob", 1), ("Rob", 1)]);
}

#[test]
fn a_game_is_never_saved_without_its_player() {
    for room in (0..600).step_by(20) {
        let storage = import(&device(0, &["Ann"]).export()).unwrap();
        let mut archive = storage.archive();
        storage.fill();
        let player = add_player(&mut archive, "Bob");
        storage.room.set(Some(storage.used() + room));
        finish(&mut archive, &finished("classic", 1, 4), &GameMeta { player, ..meta(50) });
        assert_eq!(roster(&storage.archive())[0], ("Ann", 1), "with room for {room}");
        storage.room.set(None);
        archive.retry();
        assert_eq!(roster(&storage.archive()), [("Ann", 1), ("Bob", 1)]);
    }
}
