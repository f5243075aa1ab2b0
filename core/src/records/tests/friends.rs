//! Friends' Dailies.

use super::support::*;
use crate::game::tests::driver::*;
use crate::records::*;
use crate::storage::Archive;

fn friend(game: u32, name: &str, length: u32) -> Friend {
    Friend { game: id(game), day: DAY, name: Name::new(name), length, assisted: false }
}

fn meet(archive: &mut Archive, friend: Friend) {
    archive.commit([archive.records().keep_friend(friend, DAY).unwrap()]).unwrap();
}

#[test]
fn friends_with_one_name_or_none_are_told_apart_by_their_games() {
    let (storage, mut archive) = played("daily", &[3]);
    let friends = [friend(11, "Sam", 5), friend(12, "", 3), friend(13, "Sam", 2), friend(14, "", 1)];
    friends.iter().rev().for_each(|friend| meet(&mut archive, friend.clone()));
    let records = archive.records();
    assert_eq!(records.friends(FIRST, DAY), friends);
    assert_eq!(records.place_among_friends(records.summary(id(0)).unwrap()), Some((2, 5)));
    assert_stored(&archive, &storage);
}

#[test]
fn a_daily_shared_again_counts_once_under_the_latest_name() {
    let (_, mut archive) = played("daily", &[]);
    for name in ["Sam", "Samuel", ""] {
        meet(&mut archive, friend(11, name, 5));
    }
    assert_eq!(archive.records().friends(FIRST, DAY), [friend(11, "Samuel", 5)]);
}

#[test]
fn a_daily_is_the_players_own_only_if_it_is_their_game() {
    let (_, mut archive) = played("daily", &[3]);
    rename(&mut archive, FIRST, "Ann");
    let bob = add_player(&mut archive, "Bob");
    meet(&mut archive, friend(0, "Annie", 3));
    assert_eq!(archive.records().place_among_friends(archive.records().summary(id(0)).unwrap()), None);
    meet(&mut archive, friend(11, "Ann", 3));
    assert_eq!(archive.records().friends(FIRST, DAY), [friend(11, "Ann", 3)]);
    assert_eq!(archive.records().friends(bob, DAY).len(), 2);
}

#[test]
fn dailies_are_kept_from_a_week_ago_to_two_days_ahead() {
    let (_, mut archive) = played("daily", &[]);
    let offsets = [-8, -7, 2, 3];
    for (game, offset) in (11..).zip(offsets) {
        meet(&mut archive, Friend { day: day(offset), ..friend(game, "Sam", 1) });
    }
    assert_eq!(offsets.map(|offset| archive.records().friends(FIRST, day(offset)).len()), [0, 1, 1, 0]);
}

#[test]
fn a_date_has_room_for_fifty_friends() {
    let (_, mut archive) = played("daily", &[]);
    (0..50).for_each(|game| meet(&mut archive, friend(game, "Sam", 1)));
    assert_eq!(archive.records().keep_friend(friend(50, "Sam", 1), DAY), None);
    meet(&mut archive, friend(49, "Samuel", 1));
    meet(&mut archive, Friend { day: day(-1), ..friend(50, "Sam", 1) });
}

#[test]
fn friends_are_exported_and_an_import_adds_only_those_who_are_new() {
    let (mut here, mut there) = (device(1, &["Ann"]), device(2, &["Bob"]));
    let assisted = Friend { assisted: true, ..friend(12, "Cy", 7) };
    meet(&mut here, friend(11, "Sam", 5));
    meet(&mut there, friend(11, "Samuel", 5));
    meet(&mut there, assisted.clone());
    here.import(&there.export()).unwrap();
    finish(&mut here, &finished("daily", 1, 1), &GameMeta { player: first_player(&there), ..meta(0) });
    let records = here.records();
    assert_eq!(records.friends(first_player(&here), DAY), [assisted, friend(11, "Sam", 5)]);
    assert_eq!(records.place_among_friends(records.summary(id(0)).unwrap()), Some((3, 3)));
}
