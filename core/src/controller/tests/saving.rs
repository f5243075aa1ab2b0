//! Failing storage, long games, imports and erasing.

use super::person::*;

#[test]
fn a_result_that_could_not_be_saved_is_tried_again() {
    let mut tab = Tab::playing("", 2);
    tab.device.storage.room.set(Some(0));
    tab.play(1);
    tab.lose();
    assert!(!tab.result().is_saved && tab.state().archive().has_unsaved_games());
    let stored_best = tab.device.stored().best(tab.player_id(), variant("classic"), None);
    assert_eq!(stored_best.unwrap().score, Score(3));

    tab.device.storage.room.set(None);
    tab.send(NavigationEvent::OpenDialog(Dialog::Scores));
    assert_eq!((tab.result().is_saved, tab.stored_scores()), (true, vec![6]));
}

#[test]
fn with_storage_blocked_a_game_still_waits_in_memory() {
    let mut tab = Tab::open("");
    tab.device.storage.blocked.set(true);
    tab.start();
    tab.play(2);
    tab.choose("goal");
    tab.back();
    tab.assert_paused_at(3);
}

#[test]
fn a_long_game_is_saved_between_rounds_and_on_a_pause_but_not_at_each_press() {
    let mut tab = Tab::playing("#mode=practice&from=99", 11);
    let stored = |tab: &Tab| tab.device.storage.items();
    tab.wait_for_turn();
    let (before, id) = (stored(&tab), tab.unfinished_game().unwrap());
    assert_eq!(tab.device.stored().unfinished(id).unwrap().summary.score, Score(109));
    tab.tap(tab.due());
    assert_eq!(stored(&tab), before);
    tab.send(PlayEvent::Pause);
    assert_ne!(stored(&tab), before);
    tab.reload();
    tab.assert_paused_at(109);
}

#[test]
fn of_two_copies_of_a_game_the_one_that_got_further_stands() {
    let mut home = Tab::playing("", 2);
    home.send(PlayEvent::Pause);
    let old_file = home.export();
    let mut away = Tab::open_on(&Device::numbered(1), "");
    away.send(DataEvent::Import(old_file.clone()));
    away.assert_paused_at(3);
    away.play(6);

    for (file, added) in [(away.export(), 1), (old_file, 0)] {
        home.send(DataEvent::Import(file));
        assert_eq!(home.import_report().unwrap().unwrap().paused, added);
        home.assert_paused_at(36);
        assert_eq!((home.best(), home.state().notices()), (Some(36), vec![]));
    }
}

#[test]
fn a_refused_import_changes_nothing() {
    let mut tab = Tab::playing("", 2);
    tab.send(PlayEvent::Pause);
    let before = tab.device.storage.items();
    tab.send(DataEvent::Import("{".into()));
    assert!(tab.import_report().unwrap().is_err());
    assert_eq!(tab.device.storage.items(), before);
    tab.assert_paused_at(3);
}

#[test]
fn release_1s_paused_game_can_be_played_on() {
    let mut tab = Tab::open("");
    tab.send(DataEvent::Import(include_str!("../../../../fixtures/v1/export.json").into()));
    tab.send(OpenEvent::Mode(tab.state().paused_variants()[0]));
    let score = tab.score();
    tab.play(1);
    assert!(tab.score() > score);
}

#[test]
fn lasting_storage_is_requested_once_after_the_fifth_game() {
    let mut tab = Tab::open("");
    let requests = [(); 6].map(|()| {
        tab.play_game(0);
        tab.requests.len()
    });
    assert_eq!(requests, [0, 0, 0, 0, 1, 1]);
}

#[test]
fn erasing_leaves_nothing_stored_and_a_new_player_who_can_play_at_once() {
    let mut tab = Tab::of("Ann", 0);
    let ann = tab.player_id();
    tab.play_game(2);
    tab.start();
    tab.play(1);
    tab.send(DataEvent::Erase);
    assert_eq!((tab.stage(), tab.best(), tab.device.storage.items().len()), (Stage::Idle, None, 0));
    assert_ne!(tab.play_game(1).summary.player, ann);
}
