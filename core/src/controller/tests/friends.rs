//! The Daily among friends.

use super::person::*;
use crate::records::MAX_FRIENDS;

/// The link of somebody who plays the Daily `days` from today.
fn daily_of(name: &str, device: u64, rounds: usize, days: u64) -> String {
    let mut tab = Tab::of(name, device);
    tab.device.skip_days(days);
    tab.follow("#mode=daily");
    tab.play_game(rounds);
    tab.share()
}

fn table(tab: &Tab) -> Vec<String> {
    let row = |row: &crate::views::TableRow| format!("{} {}", row.name.replace("You", "you"), row.length);
    tab.intro().daily.unwrap().table.iter().map(row).collect()
}

#[test]
fn the_result_ranks_the_player_and_equal_lengths_share_a_place() {
    let mut tab = Tab::of("Bob", 0);
    for (device, (name, rounds)) in (1..).zip([("Raj", 1), ("Ann", 3), ("Cat", 2), ("Raj", 5)]) {
        tab.follow(&daily_of(name, device, rounds, 0));
    }
    tab.follow(&daily_of("Cat", 3, 2, 0));
    tab.reload();
    assert_eq!(tab.intro().heading, "Cat got 2");
    assert_eq!(tab.play_game(2).place, Some((2, 4)));
    assert_eq!(table(&tab), ["Ann 3", "you 2", "Cat 2", "Raj 1"]);
    assert_eq!(tab.play_game(9).place, None);
    assert_eq!((tab.share(), &*table(&tab)[1]), ("#mode=daily".into(), "you 2"));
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
    assert_eq!((&*tab.intro().heading, tab.play_game(1).place), ("Today’s lights", None));
    tab.device.skip_days(1);
    tab.reload();
    assert_eq!(table(&tab), ["Ann 3"]);
}

#[test]
fn friends_are_kept_for_a_week_and_up_to_a_limit() {
    let mut tab = Tab::open("");
    let link = daily_of("Ann", 1, 1, 0);
    (0..=MAX_FRIENDS).for_each(|number| tab.follow(&link.replace("Ann", &number.to_string())));
    assert_eq!((table(&tab).len(), tab.state().notices()), (MAX_FRIENDS, vec![Notice::TooManyFriends]));
    for (days, kept) in [(7, MAX_FRIENDS + 1), (8, 2)] {
        tab.device.skip_days(if days == 7 { 7 } else { 1 });
        tab.follow(&daily_of("Ann", 1, 1, days));
        assert_eq!(tab.device.storage.items()["simon:friends"].matches("length").count(), kept);
    }
}
