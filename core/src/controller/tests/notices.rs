//! A notice goes with its cause.

use super::person::*;
use crate::records::LinkProblem;

const CUT_SHORT: &str = "#mode=classic&by=Ann&beat=3";

#[test]
fn a_bad_link_leaves_a_playable_board_and_a_notice_until_the_player_moves_on() {
    for event in [Event::Start, Event::Choose(variant("goal")), Event::DismissNotices, Event::Erase] {
        let mut tab = Tab::open(CUT_SHORT);
        assert_eq!(tab.state().notices(), [Notice::Link(LinkProblem::CutShort)]);
        tab.send(event.clone());
        assert_eq!(tab.state().notices(), [], "{event:?}");
    }
}

#[test]
fn an_early_start_leaves_the_notice_to_be_read() {
    let mut tab = Tab::open(CUT_SHORT);
    tab.send(Event::StartedEarly(tab.device.moment()));
    assert_eq!((tab.stage(), tab.state().notices().len()), (Stage::Countdown, 1));
}

#[test]
fn a_damaged_tally_leaves_a_playable_challenge() {
    let tab = Tab::open("#mode=classic&tally=1-x&beat=3&seed=42");
    assert!(matches!(tab.state().notices()[..], [Notice::Link(LinkProblem::BadValue { .. })]));
    assert_eq!(tab.rows(), [" 0-0 play"]);
}

#[test]
fn a_storage_notice_goes_when_the_write_succeeds() {
    let mut tab = Tab::open("");
    tab.device.storage.fill();
    tab.change_settings(|settings| settings.volume = 10);
    assert_eq!(tab.state().notices(), [Notice::Storage(StorageError::Full)]);
    tab.device.storage.room.set(None);
    tab.send(Event::OpenDialog(Dialog::Help));
    assert_eq!((tab.state().notices(), tab.device.stored().settings().volume), (vec![], 10));
}

#[test]
fn a_dismissed_storage_notice_stays_away() {
    let mut tab = Tab::open("");
    tab.device.storage.blocked.set(true);
    tab.reload();
    assert_eq!(tab.state().notices(), [Notice::Storage(StorageError::Blocked)]);
    tab.send(Event::DismissNotices);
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
    tab.send(Event::DismissNotices);
    assert_eq!(tab.state().notices(), []);
}

#[test]
fn a_missing_language_is_reported_until_it_arrives_or_is_dismissed() {
    for event in [Event::LanguageArrived, Event::DismissNotices] {
        let mut tab = Tab::open("");
        tab.send(Event::LanguageFailed("Deutsch"));
        tab.play_game(1);
        assert_eq!(tab.state().notices(), [Notice::LanguageMissing("Deutsch")]);
        tab.send(event);
        assert_eq!(tab.state().notices(), []);
    }
}
