//! A notice goes with its cause.

use super::person::*;
use crate::links::LinkProblem;

const CUT_SHORT: &str = "#mode=classic&by=Ann&beat=3";

#[test]
fn a_bad_link_leaves_a_playable_board_and_a_notice_until_the_player_moves_on() {
    for event in [
        Event::from(StartEvent::Start),
        OpenEvent::Mode(variant("goal")).into(),
        NoticeEvent::Dismiss.into(),
        DataEvent::Erase.into(),
    ] {
        let mut tab = Tab::open(CUT_SHORT);
        assert_eq!(tab.state().notices(), [Notice::Link(LinkProblem::CutShort)]);
        tab.send(event.clone());
        assert_eq!(tab.state().notices(), [], "{event:?}");
    }
}

#[test]
fn an_early_start_leaves_the_notice_to_be_read() {
    let mut tab = Tab::open(CUT_SHORT);
    tab.send(StartEvent::StartedEarly(tab.device.moment()));
    assert_eq!((tab.stage(), tab.state().notices().len()), (Stage::Countdown, 1));
}

#[test]
fn a_damaged_tally_leaves_a_playable_challenge() {
    let mut tab = Tab::open("#mode=classic&tally=1-x&beat=3&seed=42");
    assert!(matches!(tab.state().notices()[..], [Notice::Link(LinkProblem::BadValue { .. })]));
    tab.play_game(3);
    assert_eq!(tab.rows(), [" 1-0 rematch"]);
}

#[test]
fn a_storage_notice_goes_when_the_write_succeeds() {
    let mut tab = Tab::open("");
    tab.device.storage.fill();
    tab.change_settings(|settings| settings.volume = 10);
    assert_eq!(tab.state().notices(), [Notice::Storage(StorageError::Full)]);
    tab.device.storage.room.set(None);
    tab.send(NavigationEvent::OpenDialog(Dialog::Help));
    assert_eq!((tab.state().notices(), tab.device.stored().settings.volume), (vec![], 10));
}

#[test]
fn a_dismissed_storage_notice_stays_away() {
    let mut tab = Tab::open("");
    tab.device.storage.blocked.set(true);
    tab.reload();
    assert_eq!(tab.state().notices(), [Notice::Storage(StorageError::Blocked)]);
    tab.send(NoticeEvent::Dismiss);
    tab.play_game(1);
    assert_eq!(tab.state().notices(), []);
}

#[test]
fn replays_that_made_way_are_counted_in_a_notice_after_the_game() {
    let mut tab = Tab::open("");
    (0..12).for_each(|_| _ = tab.play_game(2));
    tab.device.storage.fill();
    tab.start();
    tab.play(1);
    assert_eq!(tab.state().notices(), []);
    tab.lose();
    let kept = tab.device.storage.items().keys().filter(|key| key.contains("replay")).count();
    assert_eq!(tab.state().notices(), [Notice::ReplaysRemoved(13 - kept)]);
    tab.send(NoticeEvent::Dismiss);
    assert_eq!(tab.state().notices(), []);
}

#[test]
fn a_new_replay_that_has_no_room_gets_a_notice() {
    let mut tab = Tab::open("");
    tab.start();
    tab.play(1);
    // The result will fit in the room of the game as it is saved now, but its replay will not.
    tab.device.storage.fill();
    tab.play(7);
    tab.lose();
    assert_eq!((tab.stored_scores(), tab.state().notices()), (vec![36], vec![Notice::ReplaysNotSaved(1)]));
    tab.send(NoticeEvent::Dismiss);
    assert_eq!(tab.state().notices(), []);
}

#[test]
fn a_missing_language_is_reported_until_it_arrives_or_is_dismissed() {
    for event in [NoticeEvent::LanguageArrived, NoticeEvent::Dismiss] {
        let mut tab = Tab::open("");
        tab.send(NoticeEvent::LanguageFailed("Deutsch"));
        tab.play_game(1);
        assert_eq!(tab.state().notices(), [Notice::LanguageMissing("Deutsch")]);
        tab.send(event);
        assert_eq!(tab.state().notices(), []);
    }
}

/// The numbers of the games, out of eight, after which the notice about keeping scores shows.
fn games_with_keep_notice(games_a_day: usize, browser: Option<DataEvent>) -> Vec<usize> {
    let mut tab = Tab::open("");
    let mut shown = Vec::new();
    for game in 0..8 {
        if game % games_a_day == 0 {
            tab.device.skip_days(2);
            tab.reload();
            browser.iter().for_each(|event| tab.send(event.clone()));
        }
        tab.play_game(1);
        if matches!(tab.state().notices()[..], [Notice::KeepScores | Notice::KeepScoresOnIos]) {
            shown.push(game + 1);
        }
    }
    shown
}

#[test]
fn the_notice_about_keeping_scores_comes_once_with_the_fifth_game_or_the_third_day() {
    assert_eq!(games_with_keep_notice(1, None), [0; 0]);
    for browser in [DataEvent::MayBeCleared, DataEvent::InIosBrowser] {
        assert_eq!(games_with_keep_notice(1, Some(browser.clone())), [3]);
        assert_eq!(games_with_keep_notice(8, Some(browser)), [5]);
    }
}
