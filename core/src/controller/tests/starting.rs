//! START, the pads, and the hand that helps a newcomer.

use super::person::*;
use crate::game::Task;
use crate::links::{Link, NextGame};

/// A tab whose app has just loaded, `loading` milliseconds after START was pressed.
fn started_early(fragment: &str, loading: i64, audio: Audio) -> Tab {
    let mut tab = Tab::open(fragment);
    let pressed = tab.device.moment();
    tab.device.sleep(loading);
    tab.reload();
    tab.audio = audio;
    tab.send(StartEvent::StartedEarly(pressed));
    tab
}

#[test]
fn after_an_early_start_the_first_light_comes_at_three_seconds_or_once_the_page_is_painted() {
    for (loading, number, after_paint) in [(0, 3, 2_800), (1_500, 2, 1_300), (2_500, 1, 300), (5_000, 1, 0)] {
        let mut tab = started_early("", loading, Audio::Stopped);
        tab.wait(200);
        assert_eq!(tab.state().view().prompt, Prompt::Countdown(number), "{loading}");
        tab.send(PlayEvent::PagePainted);
        let painted = tab.device.moment();
        tab.wait_until(Stage::Showing);
        assert_eq!((tab.device.moment() - painted).0, after_paint, "{loading}");
        assert_eq!(tab.state().view().lit.iter().count(), 1, "{loading}");
        tab.play(2);
        tab.reload();
        tab.assert_paused_at(3);
    }
}

#[test]
fn an_early_start_lapses_if_the_app_is_over_two_seconds_late() {
    let mut tab = started_early("", 5_001, Audio::Stopped);
    tab.send(PlayEvent::PagePainted);
    assert_eq!(tab.stage(), Stage::Idle);
}

#[test]
fn after_an_early_start_by_ear_waits_for_sound() {
    for (audio, stage) in [(Audio::Running, Stage::Showing), (Audio::Stopped, Stage::Paused)] {
        let mut tab = started_early("#mode=twist&twist=ear", 4_000, Audio::Stopped);
        tab.send(PlayEvent::PagePainted);
        tab.wait(600);
        assert_eq!(tab.stage(), Stage::Countdown);
        tab.audio = audio;
        tab.wait(500);
        assert_eq!(tab.stage(), stage);
    }
}

#[test]
fn a_late_paint_does_not_shorten_the_countdown_of_a_resumed_game() {
    let mut tab = started_early("", 4_000, Audio::Stopped);
    tab.send(PlayEvent::Pause);
    tab.send(PlayEvent::Resume);
    tab.send(PlayEvent::PagePainted);
    assert_eq!(tab.state().view().prompt, Prompt::Countdown(3));
}

#[test]
fn an_early_start_in_a_hidden_tab_does_not_time_out() {
    let mut tab = Tab::open("");
    tab.send(StartEvent::StartedEarly(tab.device.moment()));
    tab.send(PlayEvent::Pause);
    tab.wait(60_000);
    tab.assert_paused_at(0);
}

#[test]
fn an_early_start_gives_way_only_to_a_game_on_the_board() {
    let mut tab = Tab::playing("#mode=encore", 2);
    tab.reload();
    tab.send(StartEvent::StartedEarly(tab.device.moment()));
    tab.assert_paused_at(2);
    let mut other = Tab::open_on(&tab.device, "#mode=classic");
    other.send(StartEvent::StartedEarly(tab.device.moment()));
    assert_eq!(other.stage(), Stage::Countdown);
}

#[test]
fn start_works_during_the_endings_flashes() {
    let mut tab = Tab::playing("", 2);
    tab.slip();
    tab.send(StartEvent::Start);
    assert_eq!((tab.stage(), tab.stored_scores()), (Stage::Countdown, vec![3]));
}

#[test]
fn only_what_pressed_a_pad_releases_it() {
    let mut tab = Tab::open("");
    tab.send(PlayEvent::Press(Pad::Red, Source::Pointer(1)));
    tab.send(PlayEvent::Release(Source::Pointer(2)));
    tab.wait(1_000);
    assert!(tab.state().view().lit.contains(Pad::Red));
    tab.send(PlayEvent::ReleaseAll);
    tab.send(PlayEvent::Press(Pad::Blue, Source::Click));
    tab.wait(400);
    assert_eq!(tab.state().view().press, None);
}

#[test]
fn the_hand_points_when_a_newcomer_hesitates_even_without_a_clock() {
    let mut tab = Tab::playing("#mode=goal", 1);
    tab.wait_for_turn();
    tab.wait(1_999);
    assert_eq!(tab.state().pointed_at(), None);
    tab.wait(1);
    assert_eq!((tab.state().pointed_at(), tab.state().view().deadlines.earliest()), (Some(tab.due()), None));
    tab.tap(tab.due());
    assert_eq!(tab.state().pointed_at(), None);
}

#[test]
fn the_hand_stays_away_from_long_sequences_parties_and_second_games() {
    let mut second_game = Tab::open("");
    second_game.play_game(0);
    second_game.start();
    for mut tab in [Tab::playing("", 3), Tab::playing("#mode=party", 0), second_game] {
        tab.wait_for_turn();
        tab.wait(3_000);
        assert_eq!((tab.stage(), tab.state().pointed_at()), (Stage::Listening, None));
    }
}

#[test]
fn no_hand_points_at_the_answer_in_span() {
    for (fragment, points) in [("#mode=goal", true), ("#mode=span", false)] {
        let mut tab = Tab::playing(fragment, 0);
        tab.wait_for_turn();
        tab.wait(2_500);
        assert_eq!(tab.state().pointed_at().is_some(), points, "{fragment}");
    }
}

#[test]
fn in_the_toys_second_game_no_press_is_dropped_however_soon_it_follows_the_added_pad() {
    for lets_go_first in [true, false] {
        let mut tab = Tab::playing("#mode=1978&game=2", 0);
        tab.wait_for_turn();
        let first = tab.due();
        tab.tap(first);
        tab.send(PlayEvent::Press(Pad::Red, Source::Pointer(2)));
        tab.wait(80);
        if lets_go_first {
            tab.send(PlayEvent::Release(Source::Pointer(2)));
        }
        for pad in [first, Pad::Red] {
            tab.wait(150);
            tab.tap(pad);
        }
        tab.wait(1_000);
        assert_eq!((tab.state().view().prompt, tab.score()), (Prompt::AddOne, 2));
    }
}

/// A game of First steps, by somebody who is no newcomer. `fields` are added to its link.
fn in_first_steps(fields: &str) -> Tab {
    let mut tab = Tab::open("");
    tab.play_game(0);
    tab.follow(&(Link::to(Task::FirstSteps.variant(), NextGame::Fresh).address() + fields));
    tab.start();
    tab.play(1);
    tab
}

fn is_pointed_at_after_a_slip(tab: &mut Tab) -> bool {
    tab.slip();
    tab.wait_for_turn();
    tab.state().pointed_at().is_some()
}

#[test]
fn in_first_steps_the_hand_points_the_way_after_two_slips_until_the_round_is_completed() {
    let mut tab = in_first_steps("");
    assert_eq!([(); 2].map(|()| is_pointed_at_after_a_slip(&mut tab)), [false, true]);
    for _ in 0..2 {
        tab.tap(tab.state().pointed_at().unwrap());
    }
    assert_eq!(tab.score(), 2);
    assert!(!is_pointed_at_after_a_slip(&mut tab));
}

#[test]
fn the_hand_does_not_help_in_a_duel_or_a_set_task() {
    for fields in ["&seed=7", "&beat=3&seed=7"] {
        let mut tab = in_first_steps(fields);
        assert_eq!([(); 3].map(|()| is_pointed_at_after_a_slip(&mut tab)), [false; 3], "{fields}");
    }
}
