//! Two tabs over one storage.

use super::person::*;
use crate::records::Key;

/// Two tabs that hold one game, paused at a score of 3. The first has played it.
fn sharing_a_game(fragment: &str) -> (Tab, Tab) {
    let mut first = Tab::playing(fragment, 2);
    first.send(Event::Pause);
    let second = Tab::open_on(&first.device, "");
    second.assert_paused_at(3);
    (first, second)
}

#[test]
fn opening_another_tab_does_not_disturb_a_game() {
    let mut first = Tab::playing("", 2);
    let _second = Tab::open_on(&first.device, "");
    assert!(!first.has_storage_events());
    first.send(Event::ReloadStorage);
    assert_eq!((first.stage(), first.score()), (Stage::Between, 3));
}

#[test]
fn a_game_moves_to_the_tab_that_resumes_it() {
    let (mut first, mut second) = sharing_a_game("");
    second.play(1);
    first.receive_storage_events();
    assert_eq!((first.stage(), first.best()), (Stage::Idle, Some(6)));
    assert_eq!(first.state().notices(), [Notice::MovedToOtherTab]);
    first.choose("classic");
    first.assert_paused_at(6);
    assert_eq!(first.state().notices(), []);
}

#[test]
fn a_tab_that_has_not_heard_cannot_undo_the_others_progress() {
    for fragment in ["#mode=classic", "#mode=classic&seed=42"] {
        for event in [Event::Resume, Event::Quit] {
            let (mut first, mut second) = sharing_a_game(fragment);
            second.play(2);
            first.send(event);
            assert_eq!(first.stage(), Stage::Idle);
            second.reload();
            second.assert_paused_at(10);
        }
    }
}

#[test]
fn quitting_an_old_copy_in_its_countdown_does_not_discard_the_game() {
    let mut first = Tab::playing("", 0);
    let mut second = Tab::open_on(&first.device, "");
    first.play(2);
    second.send(Event::Quit);
    first.reload();
    first.assert_paused_at(3);
}

#[test]
fn a_write_that_is_tried_again_cannot_undo_the_others_progress() {
    let (mut first, mut second) = sharing_a_game("");
    first.device.storage.room.set(Some(0));
    first.send(Event::Quit);
    first.device.storage.room.set(None);
    second.play(2);
    first.receive_storage_events();
    first.send(Event::OpenDialog(Dialog::Scores));
    second.reload();
    second.assert_paused_at(10);
}

#[test]
fn erasing_in_one_tab_leaves_nothing_for_the_other_to_save_again() {
    let mut first = Tab::playing("", 2);
    first.device.sleep(10);
    first.add_player("Bob");
    first.send(Event::SwitchPlayer(PlayerId::FIRST));
    Tab::open_on(&first.device, "").send(Event::Erase);
    first.receive_storage_events();
    first.send(Event::Pause);
    assert_eq!((first.stage(), first.best(), first.state().notices()), (Stage::Idle, None, vec![]));
    assert_eq!(first.device.storage.items(), Default::default());
}

#[test]
fn a_tab_keeps_its_player_whichever_player_it_hears_of_first() {
    let (mut first, mut second) = sharing_a_game("");
    second.add_player("Bob");
    let mut items = first.device.storage.items().into_iter();
    let (bobs_key, _) = items.find(|(_, value)| value.contains("Bob")).unwrap();
    first.send(Event::StorageChanged(vec![Key::parse(&bobs_key).unwrap()]));
    first.receive_storage_events();
    assert!(first.state().player().id().is_first());
    first.assert_paused_at(3);
}
