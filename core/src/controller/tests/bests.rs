//! The board, the result and the certificate agree about what is a best.

use super::person::*;
use crate::game::SecondLook;

#[test]
fn a_best_shows_as_it_is_earned_and_a_tie_is_not_one() {
    let mut tab = Tab::playing("", 2);
    assert_eq!(tab.best(), Some(3));
    tab.lose();
    assert_eq!(tab.result().standing, Standing::NewBest);
    assert_eq!(tab.play_game(2).standing, Standing::Behind { best: Score(3) });
    assert_eq!(tab.play_game(3).standing, Standing::NewBest);
}

#[test]
fn a_known_sequence_sets_no_best() {
    let mut tab = Tab::open("");
    tab.play_game(1);
    tab.send(StartEvent::Retry);
    tab.play(3);
    assert_eq!(tab.best(), Some(1));
    tab.lose();
    assert_eq!(tab.result().standing, Standing::Unranked);
}

#[test]
fn a_win_with_strict_switched_on_late_shows_the_best_that_it_set() {
    let mut tab = Tab::playing("#mode=encore", 0);
    tab.send(PlayEvent::ToggleStrict);
    tab.play(20);
    tab.wait_until(Stage::Over);
    assert_eq!((tab.result().standing == Standing::NewBest, tab.best()), (true, Some(20)));
    assert_eq!(tab.result().summary.variant, variant("encore-0"));
}

#[test]
fn switching_strict_off_keeps_the_best_already_earned() {
    let mut tab = Tab::playing("#mode=encore&strict=1", 6);
    for _ in 0..2 {
        tab.send(PlayEvent::ToggleStrict);
        assert_eq!(tab.best(), Some(6));
    }
    tab.play(1);
    tab.send(PlayEvent::TogglePower);
    assert_eq!((tab.state().variant(), tab.best()), (variant("encore-1"), Some(6)));
}

#[test]
fn after_a_second_second_look_only_the_score_until_then_ranks() {
    let mut tab = Tab::playing("", 2);
    for cost in [SecondLook::Free, SecondLook::Assisted] {
        tab.wait_for_turn();
        tab.send(PlayEvent::Pause);
        assert_eq!(tab.state().view().prompt, Prompt::Paused(cost));
    }
    tab.play(4);
    tab.lose();
    assert_eq!((tab.score(), tab.best()), (21, Some(3)));
    assert!(!tab.result().is_new_best() && !tab.result().earns_certificate());
}

#[test]
fn an_assist_switched_on_in_mid_game_keeps_the_score_until_then() {
    let mut tab = Tab::playing("", 2);
    tab.send(NavigationEvent::OpenDialog(Dialog::Settings));
    tab.set_slow(true);
    tab.send(NavigationEvent::CloseDialog);
    tab.play(1);
    assert_eq!((tab.score(), tab.best(), tab.state().view().interval.0), (6, Some(6), 1_500));
    tab.send(NavigationEvent::OpenDialog(Dialog::Settings));
    tab.set_slow(false);
    assert_eq!(tab.best(), Some(3));
}

#[test]
fn completing_nothing_earns_no_certificate() {
    for fragment in ["#mode=classic", "#mode=span"] {
        assert!(!Tab::open(fragment).play_game(0).earns_certificate(), "{fragment}");
    }
}

#[test]
fn last_plays_the_game_that_ended_last() {
    let mut tab = Tab::playing("#mode=1978", 3);
    tab.send(OpenEvent::Switch(variant("1978-1-2")));
    tab.play_game(1);
    tab.send(OpenEvent::Switch(variant("1978-1-1")));
    tab.lose();
    tab.send(PlayEvent::Recall(Recall::Last));
    assert_eq!(tab.state().view().cues.0.len(), 4);
    tab.wait(5_000);
    tab.send(PlayEvent::Recall(Recall::Longest));
    assert_eq!(tab.state().view().cues.0.len(), 3);
}

#[test]
fn with_assists_on_the_best_counts_assisted_games_and_rises_during_play() {
    let mut tab = Tab::open("");
    tab.play_game(1);
    tab.set_slow(true);
    tab.start();
    tab.play(2);
    assert_eq!((tab.best(), tab.state().highlight()), (Some(3), Some(Highlight::PassedBest)));
    tab.lose();
    assert!(tab.result().is_new_best() && tab.result().with_assists);
    tab.reload();
    assert_eq!(tab.best(), Some(3));
    tab.set_slow(false);
    assert_eq!(tab.best(), Some(1));
}

#[test]
fn known_lights_set_no_best_with_assists_either() {
    let mut tab = Tab::open("");
    tab.set_slow(true);
    tab.play_game(1);
    tab.send(StartEvent::Retry);
    tab.play(3);
    assert_eq!(tab.best(), Some(1));
    tab.lose();
    assert_eq!((tab.best(), tab.result().standing), (Some(1), Standing::Unranked));
}

#[test]
fn switching_strict_over_a_result_shows_the_best_of_the_new_setting() {
    let mut tab = Tab::playing("#mode=encore", 2);
    tab.send(PlayEvent::Quit);
    assert_eq!(tab.best(), Some(2));
    tab.send(PlayEvent::ToggleStrict);
    assert_eq!((tab.stage(), tab.state().variant(), tab.best()), (Stage::Idle, variant("encore-1"), None));
    tab.send(PlayEvent::ToggleStrict);
    assert_eq!(tab.best(), Some(2));
}
