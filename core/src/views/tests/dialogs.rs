//! The picker, Scores, Settings and Share.

use super::support::*;
use crate::game::OptionKey;

#[test]
fn the_picker_names_what_is_wrong_with_a_task() {
    let tab = Tab::open("");
    let picker = |key| PickerView::of(tab.state(), Some(variant(key)));
    assert_eq!(picker("practice-5-1-5").problem(), None);
    assert_eq!(picker("practice-5-1-4").problem().unwrap(), "The goal cannot be below the start.");
    assert_eq!(picker("practice").with_number(OptionKey::From, "7"), Ok(variant("practice-7")));
    let refusal = picker("practice").with_number(OptionKey::From, "0").unwrap_err();
    assert_eq!(refusal, "“Start at” takes a whole number from 1 to 99.");
}

#[test]
fn a_tile_says_paused_only_if_it_opens_a_paused_game() {
    let says_paused = |tab: &Tab| PickerView::of(tab.state(), None).tiles[0].has_paused_game;
    let mut tab = Tab::playing("#mode=classic&pace=quick", 1);
    tab.choose("leap");
    assert!(says_paused(&tab));
    tab.choose("classic");
    tab.choose("leap");
    assert!(!says_paused(&tab));
}

#[test]
fn the_gold_dot_is_on_the_game_that_holds_the_best() {
    let mut tab = Tab::open("");
    tab.play_game(3);
    tab.play_game(1);
    tab.start();
    tab.play(3);
    tab.wait_for_turn();
    tab.tap(tab.due());
    tab.lose();
    let chart = tab.scores().chart.unwrap();
    assert_eq!(chart.best, Some(chart.dots[2]));
}

#[test]
fn a_game_that_was_quit_is_marked_and_its_best_has_no_dot_on_the_chart() {
    let mut tab = Tab::playing("", 5);
    tab.send(PlayEvent::Quit);
    tab.play_game(1);
    tab.play_game(2);
    assert_eq!(tab.remarks(), ["", "", "unfinished"]);
    let chart = tab.scores().chart.unwrap();
    assert_eq!((chart.dots.len(), chart.best), (2, None));
}

#[test]
fn settings_leaves_out_what_the_device_cannot_do() {
    let tab = Tab::open("");
    let counts = |abilities| {
        let settings = SettingsView::of(tab.state(), abilities);
        (settings.sound.len(), settings.keyboard.len())
    };
    assert_eq!(counts(Abilities::default()), (1, 0));
    assert_eq!(counts(Abilities { has_keyboard: true, can_vibrate: true, has_silent_mode: false }), (2, 1));
}

#[test]
fn a_language_that_fails_is_not_blamed_on_being_offline() {
    let mut tab = Tab::open("");
    tab.send(NoticeEvent::LanguageFailed("Deutsch"));
    assert_eq!(
        NoticesView::of(tab.state(), true).unwrap().message,
        "Deutsch could not be downloaded. Simon will try again later. A new version of Simon is ready."
    );
}

#[test]
fn a_replay_link_of_over_2000_characters_has_a_warning() {
    for (rounds, is_long) in [(5, false), (40, true)] {
        let mut tab = Tab::open("");
        tab.play_game(rounds);
        let share = tab.share_view();
        assert_eq!(
            (share.replay.unwrap().link.len() > 2_000, share.replay_warning.is_some()),
            (is_long, is_long)
        );
    }
}
