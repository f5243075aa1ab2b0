//! Failing storage, long games, imports and erasing.

use super::person::*;

#[test]
fn a_result_that_could_not_be_saved_is_tried_again() {
    let mut tab = Tab::playing("", 2);
    tab.device.storage.room.set(Some(0));
    tab.play(1);
    tab.lose();
    assert!(!tab.result().is_saved && tab.state().archive().has_unsaved_games());
    let stored_best = tab.device.stored().history().best(PlayerId::FIRST, variant("classic"), None);
    assert_eq!(stored_best.unwrap().score, Score(3));

    tab.device.storage.room.set(None);
    tab.send(Event::OpenDialog(Dialog::Scores));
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
    assert_eq!(tab.device.stored().history().unfinished(id).unwrap().summary.score, Score(109));
    tab.tap(tab.due());
    assert_eq!(stored(&tab), before);
    tab.send(Event::Pause);
    assert_ne!(stored(&tab), before);
    tab.reload();
    tab.assert_paused_at(109);
}

#[test]
fn of_two_copies_of_a_game_the_one_that_got_further_stands() {
    let mut home = Tab::playing("", 2);
    home.send(Event::Pause);
    let old_file = home.export();
    let mut away = Tab::open_on(&Device::numbered(1), "");
    away.send(Event::Import(old_file.clone()));
    away.assert_paused_at(3);
    away.play(6);

    for (file, added) in [(away.export(), 1), (old_file, 0)] {
        home.send(Event::Import(file));
        assert_eq!(home.import_report().unwrap().unwrap().paused, added);
        home.assert_paused_at(36);
        assert_eq!((home.best(), home.state().notices()), (Some(36), vec![]));
    }
}

#[test]
fn an_import_brings_the_name_and_settings_although_a_mode_was_picked() {
    let mut home = Tab::open("");
    home.rename("Ann");
    home.change_settings(|settings| settings.volume = 10);
    let mut away = Tab::open("");
    away.choose("goal");
    away.send(Event::Import(home.export()));
    assert_eq!((&*away.state().player().name, away.state().archive().settings().volume), ("Ann", 10));
}

#[test]
fn a_refused_import_changes_nothing() {
    let mut tab = Tab::playing("", 2);
    tab.send(Event::Pause);
    let before = tab.device.storage.items();
    tab.send(Event::Import("{".into()));
    assert!(tab.import_report().unwrap().is_err());
    assert_eq!(tab.device.storage.items(), before);
    tab.assert_paused_at(3);
}

#[test]
fn release_1s_paused_game_can_be_played_on() {
    let mut tab = Tab::open("");
    tab.send(Event::Import(include_str!("../../../../fixtures/v1/export.json").into()));
    let waiting = Mode::ALL.into_iter().find_map(|mode| tab.state().waiting(mode));
    tab.send(Event::Choose(waiting.unwrap()));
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
