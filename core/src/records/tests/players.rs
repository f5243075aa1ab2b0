//! Adding, renaming and removing players.

use std::collections::BTreeSet;

use super::support::*;
use crate::game::Mode;
use crate::game::tests::driver::*;
use crate::records::*;
use crate::storage::*;

#[test]
fn each_player_has_their_own_picture_bests_unfinished_games_and_aids() {
    let (storage, mut archive) = played("classic", &[2]);
    change_player(&mut archive, FIRST, |player| player.aids.slow = true);
    let player = add_player(&mut archive, "Bob");
    save_unfinished(&mut archive, &under_way(4), &GameMeta { player, ..meta(1) });
    let archive = storage.archive();
    let (records, classic) = (archive.records(), variant("classic"));
    let facts = |id| {
        let Player { picture, aids, .. } = records.player(id).unwrap();
        (
            *picture,
            aids.slow,
            records.best(id, classic, None).unwrap().score.0,
            records.unfinished_in(id, classic).next().is_some(),
        )
    };
    assert_eq!([FIRST, player].map(facts), [(0, true, 3, false), (1, false, 10, true)]);
}

#[test]
fn renaming_keeps_a_players_games() {
    let mut archive = device(0, &["Ann", "Bob"]);
    let bob = archive.records().players()[1].id;
    let ann = first_player(&archive);
    rename(&mut archive, ann, "Anna");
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
        save_unfinished(&mut archive, &under_way(1), &GameMeta { player, ..meta(number) });
    }
    storage.blocked.set(true);
    finish(&mut archive, &finished("classic", 1, 2), &GameMeta { player, ..meta(22) });
    storage.blocked.set(false);
    for _ in 0..2 {
        remove_player(&mut archive, player);
        archive.retry();
        assert_eq!(storage.items(), before);
    }
    assert_stored(&archive, &storage);
}

#[test]
fn the_first_player_can_be_removed() {
    let mut archive = device(0, &["Ann", "Bob"]);
    let bob = archive.records().players()[1].id;
    let ann = first_player(&archive);
    remove_player(&mut archive, ann);
    assert_eq!(archive.records().last_player().id, bob);
    assert_eq!(roster(&archive), [("Bob", 1)]);
    assert_eq!(roster(&copy_of(archive).1), [("Bob", 1)]);
}

#[test]
fn names_may_repeat_and_forty_players_each_have_a_picture_of_their_own() {
    let mut archive = device(0, &["Ann"; 39]);
    assert!(archive.records().has_room_for_player());
    let last = add_player(&mut archive, "Ann");
    let pictures: BTreeSet<_> = archive.records().players().iter().map(|player| player.picture()).collect();
    assert_eq!((pictures.len(), archive.records().has_room_for_player()), (40, false));

    let first = first_player(&archive);
    merge(&mut archive, last, first);
    assert!(archive.records().has_room_for_player());
}

#[test]
fn a_player_keeps_the_options_last_used_in_each_mode() {
    let mut player = Player::first(FIRST);
    ["leap-3-1", "goal-20", "leap-2-0"].into_iter().for_each(|key| player.remember(variant(key)));
    let options = [Mode::Leap, Mode::Goal, Mode::Twist].map(|mode| player.remembered(mode));
    assert_eq!(options, [Some(variant("leap-2-0")), Some(variant("goal-20")), None]);
    assert_eq!(player.last_played(), variant("leap-2-0"));
}

#[test]
fn the_games_of_a_player_who_cannot_be_read_pass_to_nobody_else() {
    let (storage, archive) = copy_of(device(0, &["Ann", "Bob", "Cy"]));
    let key = key_name(Key::Player(named(&archive, "Bob")));
    storage.set(&key, "{").unwrap();
    let mut archive = storage.archive();
    assert_eq!(roster(&archive), [("Ann", 1), ("", 1), ("Cy", 1)]);
    let bob = named(&archive, "");
    rename(&mut archive, bob, "Bob");
    assert_eq!((archive.errors(), storage.get(&key)), (vec![StorageError::Damaged], Some("{".into())));
}

#[test]
fn a_game_whose_player_was_refused_passes_to_nobody_else() {
    for room in (0..600).step_by(20) {
        let (storage, mut archive) = copy_of(device(0, &["Ann"]));
        storage.room.set(Some(0));
        let player = add_player(&mut archive, "Bob");
        storage.room.set(Some(storage.used() + room));
        finish(&mut archive, &finished("classic", 1, 4), &GameMeta { player, ..meta(50) });
        assert_eq!(roster(&storage.archive())[0], ("Ann", 1), "with room for {room}");
        storage.room.set(None);
        archive.retry();
        assert_eq!(roster(&storage.archive()), [("Ann", 1), ("Bob", 1)]);
    }
}

#[test]
fn a_removal_that_is_cut_short_leaves_no_game_without_its_player() {
    for writes in 0..12 {
        let (storage, mut archive) = copy_of(device(0, &["Ann", "Bob", "Rob"]));
        let [bob, rob] = ["Bob", "Rob"].map(|name| named(&archive, name));
        merge(&mut archive, rob, bob);
        storage.last_write.set(Some(storage.writes.get() + writes));
        remove_player(&mut archive, bob);
        let reopened = storage.archive();
        assert!(matches!(roster(&reopened)[..], [("Ann", 1)] | [("Ann", 1), ("Bob", _)]), "after {writes}");
    }
}

#[test]
fn another_tab_learns_of_players_who_are_added_merged_and_removed() {
    let (storage, mut left) = played("classic", &[1]);
    let (mut right, mut before) = (storage.archive(), storage.items());
    let mut assert_follows = |left: &Archive| {
        catch_up(&mut right, &storage, &before);
        before = storage.items();
        assert_eq!(right.records(), left.records());
    };
    let [kid, kiddo] = ["Kid", "Kiddo"].map(|name| add_player(&mut left, name));
    finish(&mut left, &finished("classic", 1, 2), &GameMeta { player: kiddo, ..meta(1) });
    assert_follows(&left);
    merge(&mut left, kiddo, kid);
    assert_follows(&left);
    remove_player(&mut left, kid);
    assert_follows(&left);
    assert_eq!([kid, kiddo].map(|id| right.records().player(id)), [None; 2]);
}

#[test]
fn everybody_sees_a_party_and_it_outlives_whoever_started_it() {
    let mut archive = device(0, &["Mum", "Dad", "Kit"]);
    let [mum, dad, kit] = ["Mum", "Dad", "Kit"].map(|name| named(&archive, name));
    finish_party(&mut archive, [dad, kit], 50);
    save_unfinished(&mut archive, &Table::start("party", 1), &GameMeta { player: dad, ..meta(51) });
    remove_player(&mut archive, dad);
    let records = archive.records();
    for player in [mum, kit] {
        assert_eq!(records.statistics(player, Group::of(variant("party"))).games, [id(50)]);
        assert_eq!(records.unfinished_in(player, variant("party")).count(), 1);
    }
    let party = records.summary(id(50)).unwrap();
    assert_eq!((records.seated(&party.seats[0]), &**records.name_of(party)), (None, "Dad"));
    assert_eq!(roster(&archive), [("Mum", 1), ("Kit", 1)]);
    assert!(records.csv().ends_with(",\"\",,,,\r\n"));
}

#[test]
fn games_and_seats_show_the_name_as_it_is_now_and_a_guests_never_changes() {
    let (_, mut archive) = played("classic", &[1]);
    rename(&mut archive, FIRST, "Ann");
    let seats = vec![Seat::Player(FIRST, Name::new("Ann")), Seat::Guest(Name::new("Ann"))];
    finish(&mut archive, &finished("party", 1, 1), &GameMeta { seats, ..meta(1) });
    for name in ["John", ""] {
        rename(&mut archive, FIRST, name);
        let records = archive.records();
        let [game, party] = [0, 1].map(|number| records.summary(id(number)).unwrap());
        assert_eq!([game, party].map(|game| &**records.name_of(game)), [name; 2]);
        let seated = party.seats.iter().map(|seat| records.seated(seat).map(|player| &*player.name));
        assert_eq!(seated.collect::<Vec<_>>(), [Some(name), None]);
    }
}

#[test]
fn with_a_thousand_parties_a_rename_a_merge_and_a_separation_are_one_write_each() {
    let (storage, mut archive) = played("classic", &[1]);
    let bob = add_player(&mut archive, "Bob");
    finish_party(&mut archive, [bob, FIRST], 1);
    let party = archive.records().summary(id(1)).unwrap().clone();
    archive.commit((2..=1_000).map(|number| Change::Game(id(number), party.clone()))).unwrap();
    let games = storage.games();
    storage.writes.set(0);
    rename(&mut archive, bob, "Robert");
    assert_eq!(storage.writes.get(), 1);
    merge(&mut archive, bob, FIRST);
    assert_eq!(storage.writes.get(), 2);
    separate(&mut archive, bob);
    assert_eq!((storage.writes.get(), storage.games()), (3, games));
}

#[test]
fn on_full_storage_a_rename_is_refused_whole() {
    let (storage, mut archive) = copy_of(device(0, &["Kat"]));
    let player = Player { name: Name::new("Katherine"), ..archive.records().last_player().clone() };
    storage.fill();
    assert_eq!(archive.commit([Change::Player(player)]), Err(StorageError::Full));
    assert_eq!(roster(&storage.archive()), [("Kat", 1)]);
}
