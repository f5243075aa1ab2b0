//! Which actions a result offers, and which of them leads.

use super::person::*;
use Action::*;

fn after(fragment: &str, rounds: usize) -> Actions {
    let mut tab = Tab::open(fragment);
    tab.play_game(rounds);
    tab.views().actions
}

#[test]
fn a_lost_game_leads_with_play_again() {
    assert_eq!(after("#mode=leap", 2).shown, [PlayAgain, Practise, Share, More]);
}

#[test]
fn more_offers_the_other_pace_in_classic_and_the_daily_until_it_is_played() {
    let mut tab = Tab::open("");
    tab.play_game(2);
    assert_eq!(tab.views().actions.more, [Retry, Watch, SwitchPace { to_quick: true }, Daily]);
    tab.send(Daily.event());
    tab.play_game(1);
    tab.choose("leap");
    tab.play_game(1);
    assert_eq!(tab.views().actions.more, [Retry, Watch]);
}

#[test]
fn the_track_runs_to_the_next_milestone_that_the_mode_can_reach() {
    let milestones = |fragment, rounds| Tab::open(fragment).play_game(rounds).milestones();
    assert_eq!(milestones("", 2), [8, 14]);
    assert_eq!(milestones("#mode=leap&add=3", 6), [8, 14, 20]);
    assert_eq!(milestones("#mode=goal&to=10", 9), [8]);
    for fragment in ["#mode=span", "#mode=party", "#mode=practice&to=5"] {
        assert_eq!(milestones(fragment, 1), [0; 0], "{fragment}");
    }
}

#[test]
fn a_game_that_practice_cannot_play_offers_no_drill() {
    for fragment in ["#mode=party", "#mode=twist&twist=rewind", "#mode=1978&game=2"] {
        assert_eq!(after(fragment, 2).shown, [PlayAgain, Share, More], "{fragment}");
    }
}

#[test]
fn the_daily_leads_with_share_unless_the_result_is_0_and_cannot_be_retried() {
    assert_eq!(
        after("#mode=daily", 2),
        Actions { shown: vec![Share, PlayAgain, Practise, More], more: vec![Watch] }
    );
    assert_eq!(after("#mode=daily", 0).shown, [PlayAgain, Practise, Share, More]);
}

#[test]
fn a_duel_leads_with_its_next_move() {
    let mut tab = Tab::open("#mode=classic&by=Ann&beat=3&seed=42");
    tab.play_game(3);
    assert_eq!(tab.views().actions.shown, [Rematch, NewGame, Practise, Share, More]);
    tab.send(Rematch.event());
    tab.lose();
    assert_eq!(tab.views().actions.shown[0], SendBack);
    tab.share();
    assert_eq!(tab.views().actions.shown, [NewGame, Practise, Share, More]);
}

#[test]
fn a_replay_or_a_game_quit_in_its_countdown_cannot_be_shared() {
    let mut viewer = Tab::open(&Tab::open("").play_game(1).replay_fragment().unwrap());
    viewer.start();
    viewer.wait_until(Stage::Over);
    assert_eq!(viewer.views().actions.shown, [NewGame, Practise, More]);

    let mut tab = Tab::playing("", 0);
    tab.send(Event::Quit);
    assert_eq!(tab.views().actions.shown, [PlayAgain, More]);
}

#[test]
fn every_action_under_more_closes_it() {
    for action in after("", 2).more {
        let mut tab = Tab::open("");
        tab.play_game(2);
        tab.send(More.event());
        tab.send(action.event());
        assert_eq!((tab.state().dialog(), tab.has_result()), (None, false), "{action:?}");
    }
}

#[test]
fn a_stored_result_is_on_the_board_as_it_was_when_it_ended() {
    let mut tab = Tab::open("#mode=daily");
    tab.play_game(2);
    let ended = BoardView { is_celebrating: false, ..tab.views().board };
    tab.reload();
    assert_eq!((ended.stage, &*ended.score), (Stage::Over, "03"));
    assert_eq!(tab.views().board, ended);
}

#[test]
fn a_press_in_the_middle_of_a_round_changes_only_the_board_and_the_sound() {
    let mut tab = Tab::playing("", 2);
    tab.wait_for_turn();
    let before = tab.views();
    tab.tap(tab.due());
    let after = tab.views();
    assert_ne!(after.board, before.board);
    assert_eq!((after.screen, after.play, after.page), (before.screen, before.play, before.page));
}
