//! A replay is shown over whatever the player has on the board.

use super::person::*;

/// A game of `mode` that is paused after two rounds, under a replay of an earlier game of Classic.
fn watching_over(mode: &str) -> Tab {
    let mut tab = Tab::open("");
    let id = tab.play_game(1).id;
    tab.choose(mode);
    tab.start();
    tab.play(2);
    tab.send(NavigationEvent::OpenDialog(Dialog::Scores));
    tab.send(OpenEvent::Replay(id));
    assert_eq!((tab.state().is_watching(), tab.state().dialog()), (true, None));
    tab
}

#[test]
fn stopping_a_paused_replay_brings_back_the_paused_game() {
    let mut tab = watching_over("goal");
    tab.send(PlayEvent::Pause);
    tab.send(PlayEvent::Quit);
    tab.assert_paused_at(2);
}

#[test]
fn the_paused_game_comes_back_when_the_replay_ends() {
    let mut tab = watching_over("goal");
    tab.wait(60_000);
    tab.assert_paused_at(2);
}

#[test]
fn a_press_just_as_the_replay_ends_does_not_reach_the_paused_game() {
    let mut rehearsal = watching_over("encore");
    while rehearsal.state().is_watching() {
        rehearsal.wait_for_deadline();
    }
    for event in [Event::from(StartEvent::Start), PlayEvent::Quit.into(), PlayEvent::TogglePower.into()] {
        let mut tab = watching_over("encore");
        tab.wait((rehearsal.device.moment() - tab.device.moment()).0 - 1);
        tab.device.sleep(1);
        tab.send(event);
        tab.assert_paused_at(2);
    }
}

#[test]
fn a_result_and_an_unopened_challenge_wait_under_a_replay() {
    let mut tab = Tab::open("");
    let earlier = tab.play_game(1).id;
    let result = tab.play_game(2);
    tab.send(OpenEvent::Replay(earlier));
    tab.wait(60_000);
    assert_eq!(tab.result(), GameResult { origin: Origin::Stored, ..result });

    tab.follow("#mode=goal&beat=3&seed=42");
    tab.send(OpenEvent::Replay(earlier));
    assert!(tab.state().is_watching());
    tab.wait(60_000);
    assert_eq!((tab.state().variant(), tab.play_game(1).shareable_seed()), (variant("goal"), Some(42)));
}

#[test]
fn watching_from_an_empty_board_does_not_hide_a_waiting_game() {
    let mut tab = Tab::open("");
    let id = tab.play_game(1).id;
    tab.start();
    tab.play(2);
    tab.choose("goal");
    tab.send(OpenEvent::Replay(id));
    tab.wait(60_000);
    tab.assert_paused_at(3);
}

#[test]
fn a_linked_replay_ends_on_its_own_result_and_stores_nothing() {
    let link = Tab::open("#mode=goal").play_game(2).replay_fragment().unwrap();
    let mut tab = Tab::open(&link);
    assert!(tab.state().offers_replay());
    tab.start();
    tab.wait_until(Stage::Over);
    assert_eq!((tab.result().origin, tab.score(), tab.best()), (Origin::Replay, 2, None));
    assert!(tab.device.storage.items().is_empty() && !tab.result().earns_certificate());
    tab.send(StartEvent::PlayAgain);
    assert_eq!((tab.state().is_watching(), tab.address()), (false, "#mode=goal&to=10"));
}

#[test]
fn start_after_a_replay_follows_the_strict_lamp() {
    let mut tab = Tab::playing("#mode=encore", 1);
    tab.send(PlayEvent::Quit);
    let id = tab.result().id;
    tab.choose("classic");
    tab.send(OpenEvent::Replay(id));
    tab.wait_until(Stage::Over);
    tab.send(PlayEvent::ToggleStrict);
    tab.send(StartEvent::Start);
    assert_eq!((tab.stage(), tab.state().rules().is_strict()), (Stage::Countdown, true));
}

#[test]
fn a_best_is_not_celebrated_again_after_its_replay() {
    let mut tab = Tab::open("");
    tab.play_game(1);
    assert!(tab.play_game(2).is_celebrated());
    tab.send(OpenEvent::ReplayResult);
    tab.wait(60_000);
    assert!(tab.result().is_new_best() && !tab.result().is_celebrated());
}

#[test]
fn start_is_refused_until_a_replay_is_over() {
    let mut tab = Tab::open(&Tab::open("").play_game(1).replay_fragment().unwrap());
    tab.start();
    while tab.state().is_watching() {
        let before = tab.state().view();
        tab.send(StartEvent::Start);
        assert_eq!((tab.state().board.start_state(), tab.state().view()), (StartState::Unavailable, before));
        tab.wait_for_deadline();
    }
    assert_eq!(tab.state().board.start_state(), StartState::Ready);
}

#[test]
fn stopping_a_linked_replay_clears_the_board() {
    let mut tab = Tab::open(&Tab::open("").play_game(1).replay_fragment().unwrap());
    let seen = |tab: &Tab| (tab.state().view(), tab.state().offers_replay(), tab.state().is_watching());
    let waiting = seen(&tab);
    tab.start();
    tab.wait(3_100);
    tab.send(PlayEvent::Quit);
    assert_eq!(seen(&tab), waiting);
}

#[test]
fn a_replay_plays_over_the_result_of_a_game_that_was_not_kept() {
    let mut tab = Tab::open("");
    let id = tab.play_game(1).id;
    tab.start();
    tab.send(PlayEvent::Quit);
    tab.send(OpenEvent::Replay(id));
    assert!(tab.state().is_watching());
}
