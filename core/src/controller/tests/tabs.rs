//! Two tabs over one storage.

use super::person::*;

/// Two tabs that hold one game, paused at a score of 3. The first has played it.
fn sharing_a_game(fragment: &str) -> (Tab, Tab) {
    let mut first = Tab::playing(fragment, 2);
    first.send(PlayEvent::Pause);
    let second = Tab::open_on(&first.device, "");
    second.assert_paused_at(3);
    (first, second)
}

#[test]
fn opening_another_tab_does_not_disturb_a_game() {
    let mut first = Tab::playing("", 2);
    let _second = Tab::open_on(&first.device, "");
    assert!(!first.has_storage_events());
    first.send(DataEvent::ReloadStorage);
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
        for event in [PlayEvent::Resume, PlayEvent::Quit] {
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
    second.send(PlayEvent::Quit);
    first.reload();
    first.assert_paused_at(3);
}

#[test]
fn a_write_that_is_tried_again_cannot_undo_the_others_progress() {
    let (mut first, mut second) = sharing_a_game("");
    first.device.storage.room.set(Some(0));
    first.send(PlayEvent::Quit);
    first.device.storage.room.set(None);
    second.play(2);
    first.receive_storage_events();
    first.send(NavigationEvent::OpenDialog(Dialog::Scores));
    second.reload();
    second.assert_paused_at(10);
}

#[test]
fn erasing_in_one_tab_leaves_nothing_for_the_other_to_save_again() {
    let mut first = Tab::playing("", 2);
    first.device.sleep(10);
    let player = first.player_id();
    first.add_player("Bob");
    first.send(PlayerEvent::Switch(player));
    Tab::open_on(&first.device, "").send(DataEvent::Erase);
    first.receive_storage_events();
    first.send(PlayEvent::Pause);
    assert_eq!((first.stage(), first.best(), first.state().notices()), (Stage::Idle, None, vec![]));
    assert_eq!(first.device.storage.items(), Default::default());
}

#[test]
fn a_tab_keeps_its_player_whichever_player_it_hears_of_first() {
    let (mut first, mut second) = sharing_a_game("");
    let player = first.player_id();
    second.add_player("Bob");
    let mut items = first.device.storage.items().into_iter();
    let (bobs_key, _) = items.find(|(_, value)| value.contains("Bob")).unwrap();
    first.send(DataEvent::StorageChanged(vec![bobs_key]));
    first.receive_storage_events();
    assert_eq!(first.player_id(), player);
    first.assert_paused_at(3);
}

#[test]
fn two_tabs_that_each_made_a_first_player_end_with_one_who_has_both_games() {
    let mut first = Tab::open("");
    let mut second = Tab::open_on(&first.device, "");
    first.play_game(1);
    second.play_game(2);
    for tab in [&mut first, &mut second] {
        tab.receive_storage_events();
        assert_eq!((tab.stored_scores(), tab.state().dialog()), (vec![1, 3], None));
    }
    assert_eq!(first.player_id(), second.player_id());
}
