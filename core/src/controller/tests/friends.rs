//! The Daily among friends.

use super::person::*;
use crate::links::Link;
use crate::records::{Friend, MAX_FRIENDS};

/// The link of somebody who plays the Daily `days` from today.
fn daily_of(name: &str, device: u64, rounds: usize, days: u64) -> String {
    let mut tab = Tab::of(name, device);
    tab.device.skip_days(days);
    tab.follow("#mode=daily");
    tab.play_game(rounds);
    tab.share()
}

/// Today's friends, each as a name and a length.
fn table(tab: &Tab) -> Vec<String> {
    let friends = tab.device.stored().friends(tab.player_id(), tab.device.today());
    friends.iter().map(|friend| format!("{} {}", &*friend.name, friend.length)).collect()
}

#[test]
fn the_result_ranks_the_player_and_equal_lengths_share_a_place() {
    let mut tab = Tab::of("Bob", 0);
    for (device, (name, rounds)) in (1..).zip([("Raj", 1), ("Ann", 3), ("Cat", 2)]) {
        tab.follow(&daily_of(name, device, rounds, 0));
    }
    tab.follow(&daily_of("Cat", 3, 2, 0));
    tab.reload();
    assert_eq!(tab.play_game(2).place, Some((2, 4)));
    assert_eq!(table(&tab), ["Ann 3", "Cat 2", "Raj 1"]);
    assert_eq!(tab.play_game(9).place, None);
    assert_eq!(tab.share(), "#mode=daily");
}

#[test]
fn ones_own_link_adds_nobody_and_two_without_names_are_two() {
    let mut tab = Tab::open("#mode=daily");
    tab.play_game(1);
    let own = tab.share();
    tab.follow(&own);
    assert_eq!((tab.result().place, table(&tab)), (None, vec![]));
    [1, 2, 2].into_iter().for_each(|device| tab.follow(&daily_of("", device, 2, 0)));
    assert_eq!(tab.result().place, Some((3, 3)));
}

#[test]
fn a_link_for_another_date_says_so_and_counts_on_that_date() {
    let mut tab = Tab::open(&daily_of("Ann", 1, 3, 1));
    assert!(
        matches!(&tab.state().notices()[..], [Notice::OtherDaily(friend)] if friend.day > tab.device.today())
    );
    assert_eq!(tab.play_game(1).place, None);
    tab.device.skip_days(1);
    tab.reload();
    assert_eq!(table(&tab), ["Ann 3"]);
}

#[test]
fn friends_are_kept_for_a_week_and_up_to_a_limit() {
    let mut tab = Tab::open("");
    (0..=MAX_FRIENDS as u64).for_each(|device| tab.follow(&daily_of("Ann", device + 2, 0, 0)));
    assert_eq!((table(&tab).len(), tab.state().notices()), (MAX_FRIENDS, vec![Notice::TooManyFriends]));
    for (days, kept) in [(7, MAX_FRIENDS + 1), (8, 2)] {
        tab.device.skip_days(if days == 7 { 7 } else { 1 });
        tab.follow(&daily_of("Ann", 1, 1, days));
        assert_eq!(tab.device.stored().friends.len(), kept);
    }
}

#[test]
fn two_of_one_name_are_two_and_see_each_other() {
    let [first, second] = [(1, 2), (2, 5)].map(|(device, rounds)| daily_of("Sam", device, rounds, 0));
    for (name, rounds, place) in [("Ann", 3, 2), ("Sam", 1, 3)] {
        let mut tab = Tab::of(name, 0);
        tab.follow(&first);
        tab.follow(&second);
        assert_eq!(tab.play_game(rounds).place, Some((place, 3)));
    }
}

#[test]
fn a_daily_shared_again_after_a_rename_counts_once_under_the_latest_name() {
    let (mut tab, mut friend) = (Tab::open(""), Tab::of("Ann", 1));
    friend.choose("daily");
    friend.play_game(2);
    tab.follow(&friend.share());
    friend.rename("Anna");
    tab.follow(&friend.share());
    assert_eq!(
        (table(&tab), tab.state().board.sender.as_ref().map(|sender| sender.game)),
        (vec!["Anna 2".into()], Some(friend.result().id))
    );
}

#[test]
fn an_assisted_daily_is_marked_in_its_link() {
    let mut tab = Tab::open("#mode=daily");
    tab.set_slow(true);
    tab.play_game(2);
    assert!(matches!(Link::parse(&tab.share()).friend, Some(Friend { length: 2, assisted: true, .. })));
}

#[test]
fn every_daily_in_a_pasted_chat_is_kept_and_the_first_other_link_opens() {
    let chat = [("Ann", 1, 3), ("Raj", 2, 1), ("Cat", 3, 2), ("Ann", 1, 3)]
        .map(|(name, device, rounds)| {
            format!("[12:03] {name}: https://example.org/{}", daily_of(name, device, rounds, 0))
        })
        .join("\n");
    for (other, address) in [("", "#mode=daily"), ("https://example.org/#mode=span", "#mode=span")] {
        let mut tab = Tab::open("");
        tab.send(DataEvent::Paste(format!("{chat} {other}")));
        assert_eq!(table(&tab), ["Ann 3", "Cat 2", "Raj 1"]);
        assert_eq!((tab.address(), tab.state().notices()), (address, vec![Notice::FriendsKept(3)]));
    }
}

#[test]
fn a_pasted_daily_that_is_too_old_is_counted_and_the_players_own_is_not() {
    let mut tab = Tab::open("");
    tab.device.skip_days(8);
    tab.follow("#mode=daily");
    tab.play_game(1);
    let chat = [daily_of("Ann", 1, 3, 0), daily_of("Raj", 2, 1, 8), tab.share()].join(" ");
    tab.send(DataEvent::Paste(chat));
    assert_eq!(tab.state().notices(), [Notice::FriendsKept(1), Notice::FriendsLeftOut(1)]);
}
