//! Who sits in Party's seats, and whose aids apply.

use super::person::*;

fn names(tab: &Tab) -> Vec<String> {
    tab.state().seats().iter().map(|seat| seat.name.to_string()).collect()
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
    assert_eq!(Tab::open("").state().suggested(Mode::Party).rules().lives, Some(3));
    assert_eq!(Tab::open("#mode=party").state().rules().lives, Some(1));
}

#[test]
fn the_devices_players_fill_the_seats_and_a_guest_gets_a_spare_picture() {
    let mut tab = family();
    assert_eq!(names(&tab), ["Ann", "Bob", ""]);
    tab.change_settings(|settings| settings.seats = ["Cy", "bob", "Ann", ""].map(Name::new));
    let pictures: Vec<_> = tab.state().seats().iter().map(|seat| seat.picture).collect();
    assert_eq!(pictures, ["🐸", "🐼", "🦊"]);
    tab.rename("Rob");
    assert_eq!(names(&tab), ["Cy", "Rob", "Ann"]);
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
    tab.change_settings(|settings| settings.seats = ["W", "X", "Y", "Z"].map(Name::new));
    tab.reload();
    tab.send(Event::Watch(result.id));
    assert_eq!(names(&tab), ["Ann", "Bob", ""]);
    assert_eq!(names(&Tab::playing(&result.replay_fragment().unwrap(), 0)), ["Ann", "Bob", ""]);
}

#[test]
fn seats_that_were_emptied_stay_empty() {
    let mut tab = family();
    let mut settings = tab.state().archive().settings().clone();
    (settings.seats, settings.seats_chosen) = (Default::default(), true);
    tab.send(Event::ChangeSettings(Box::new(settings)));
    assert_eq!(names(&tab), ["", "", ""]);
}

#[test]
fn typing_a_name_moves_the_players_own_seat_and_never_a_guests() {
    let mut tab = Tab::open("#mode=party");
    tab.rename("Ann");
    tab.change_settings(|settings| settings.seats = ["Jo", "Ann", "", ""].map(Name::new));
    tab.send(Event::OpenDialog(Dialog::Settings));
    for typed in ["A", "", "J", "Jo", "Joh", "John"] {
        tab.rename(typed);
    }
    assert_eq!(names(&tab), ["Jo", "John"]);
}

#[test]
fn a_player_renamed_during_a_game_keeps_their_seat_and_their_aids() {
    let mut tab = family();
    tab.start();
    tab.play(1);
    tab.send(Event::OpenDialog(Dialog::Players));
    tab.rename("Rob");
    tab.reload();
    assert_eq!(names(&tab), ["Ann", "Rob", ""]);
    assert_eq!(intervals(&mut tab, 1), [1_125]);
}
