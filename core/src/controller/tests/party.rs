//! Who sits in Party's seats, and whose aids apply.

use super::person::*;
use crate::records::Seat;

fn names(tab: &Tab) -> Vec<String> {
    tab.state().seats().iter().map(|seat| seat.name.to_string()).collect()
}

fn seat_guest(tab: &mut Tab, index: usize, name: &str) {
    tab.send(PlayerEvent::Seat(index, Seat::Guest(Name::new(name))));
}

fn seat_current_player(tab: &mut Tab, index: usize) {
    tab.send(PlayerEvent::Seat(index, Seat::of(tab.state().player())));
}

/// The interval at which each of the next `count` turns is played.
fn intervals(tab: &mut Tab, count: usize) -> Vec<i64> {
    let play_turn = |_| {
        tab.wait_for_turn();
        let interval = tab.state().view().interval.0;
        tab.play(1);
        interval
    };
    (0..count).map(play_turn).collect()
}

/// Ann and Bob, who plays at the slower pace, at a table for three.
fn family() -> Tab {
    let mut tab = Tab::open("#mode=party&players=3");
    tab.rename("Ann");
    tab.add_player("Bob");
    tab.set_slow(true);
    tab
}

#[test]
fn the_picker_suggests_three_lives_and_a_link_gives_one() {
    assert_eq!(Tab::open("").offered_in_picker(Mode::Party).rules().lives, Some(3));
    assert_eq!(Tab::open("#mode=party").state().rules().lives, Some(1));
}

#[test]
fn the_devices_players_fill_the_seats_and_a_guest_gets_a_spare_picture() {
    let mut tab = family();
    assert_eq!(names(&tab), ["Ann", "Bob", ""]);
    seat_guest(&mut tab, 2, "Cy");
    let pictures: Vec<_> = tab.state().seats().iter().map(|seat| seat.picture).collect();
    assert_eq!(pictures, ["🦊", "🐼", "🐸"]);
    tab.rename("Rob");
    assert_eq!(names(&tab), ["Ann", "Rob", "Cy"]);
}

#[test]
fn a_players_aids_apply_on_their_own_turns() {
    let mut tab = family();
    tab.start();
    assert_eq!(intervals(&mut tab, 4), [750, 1_125, 750, 750]);
    tab.reload();
    assert_eq!(intervals(&mut tab, 2), [1_125, 750]);
}

#[test]
fn the_only_players_aids_apply_to_every_seat() {
    let mut tab = Tab::open("#mode=party");
    tab.set_slow(true);
    tab.start();
    assert_eq!(intervals(&mut tab, 2), [1_125, 1_125]);
}

#[test]
fn a_replay_keeps_the_names_on_this_device_and_in_its_link() {
    let mut tab = family();
    let result = tab.play_game(2);
    (0..3).for_each(|index| seat_guest(&mut tab, index, "X"));
    tab.reload();
    tab.send(OpenEvent::Replay(result.id));
    assert_eq!(names(&tab), ["Ann", "Bob", ""]);
    assert_eq!(names(&Tab::playing(&result.replay_fragment().unwrap(), 0)), ["Ann", "Bob", ""]);
}

#[test]
fn seats_that_were_emptied_stay_empty() {
    let mut tab = family();
    (0..2).for_each(|index| seat_guest(&mut tab, index, ""));
    assert_eq!(names(&tab), ["", "", ""]);
}

#[test]
fn a_player_renamed_during_a_game_keeps_their_seat_and_their_aids() {
    let mut tab = family();
    tab.start();
    tab.play(1);
    tab.send(NavigationEvent::OpenDialog(Dialog::Players));
    tab.rename("Rob");
    tab.reload();
    assert_eq!(names(&tab), ["Ann", "Rob", ""]);
    assert_eq!(intervals(&mut tab, 1), [1_125]);
}

#[test]
fn a_guest_with_a_players_name_is_not_that_player() {
    let mut tab = family();
    seat_guest(&mut tab, 0, "Bob");
    tab.start();
    assert_eq!(intervals(&mut tab, 2), [750, 1_125]);
    tab.rename("Rob");
    assert_eq!(names(&tab), ["Bob", "Rob", ""]);
}

#[test]
fn a_player_who_takes_a_seat_leaves_their_other() {
    let mut tab = family();
    seat_current_player(&mut tab, 2);
    assert_eq!(names(&tab), ["Ann", "", "Bob"]);
}

#[test]
fn two_who_are_merged_keep_one_seat_until_they_are_separated() {
    let mut tab = family();
    let (ann, bob) = (tab.state().records().players()[0].id, tab.player_id());
    seat_current_player(&mut tab, 1);
    tab.send(PlayerEvent::MergeInto(ann));
    assert_eq!(names(&tab), ["Ann", "", ""]);
    tab.send(PlayerEvent::Separate(bob));
    assert_eq!(names(&tab), ["Ann", "Bob", ""]);
}

#[test]
fn a_removed_player_leaves_the_table_and_keeps_their_name_in_the_parties_they_played() {
    let mut tab = family();
    seat_current_player(&mut tab, 1);
    let id = tab.play_game(2).id;
    tab.send(PlayerEvent::Remove);
    tab.choose("party-3-1-0");
    assert_eq!(names(&tab), ["Ann", "", ""]);
    tab.send(OpenEvent::Replay(id));
    assert_eq!(names(&tab), ["Ann", "Bob", ""]);
}

#[test]
fn a_rename_and_a_merge_are_one_write_each_and_rewrite_no_party() {
    let mut tab = family();
    let ann = tab.state().records().players()[0].id;
    let id = tab.play_game(2).id;
    for (event, name) in [(PlayerEvent::Rename("Rob".into()), "Rob"), (PlayerEvent::MergeInto(ann), "Ann")] {
        tab.device.storage.writes.set(0);
        tab.send(event);
        assert_eq!(tab.device.storage.writes.get(), 1);
        assert_eq!(&*GameResult::stored(tab.state().archive(), id).unwrap().seats[1].name, name);
    }
}
