//! Encore: power, Strict and second chances.

use super::driver::*;
use crate::game::*;

#[test]
fn it_opens_switched_off_and_only_power_responds() {
    let mut table = Table::open("encore");
    assert_eq!((table.view().stage, table.view().prompt), (Stage::Off, Prompt::SwitchOn));
    let before = table.console.clone();
    for input in [Input::Press(Pad::Red), Input::Strict(true), Input::Pause, Input::Resume, Input::Quit] {
        assert!(!table.apply(input));
    }
    assert!(!table.press_start(1));
    assert_eq!(table.console, before);
    table.with(|console| console.set_power(true));
    assert_eq!((table.view().stage, table.view().length), (Stage::Idle, 0));
    assert!(table.press_start(1));
}

#[test]
fn a_wrong_pad_stays_lit_through_the_razz_and_the_sequence_plays_again_a_second_later() {
    let mut table = Table::start("encore-0", 1);
    table.rounds(3);
    let sequence = table.watch();
    let (pad, on) = (table.slip(), table.now());
    table.apply(Input::Release);
    assert_eq!(tones(&table), [(0, 1_500, Tone::Razz)]);
    assert!(matches!(table.view().prompt, Prompt::Missed(_)) && table.view().green);
    assert_eq!(table.until(Stage::Showing), 2_500);
    assert_eq!(table.played_since(on)[0], Light { pad, on, off: on + 1_500, pressed: false });
    assert_eq!(table.watch(), sequence);
}

#[test]
fn a_timeout_sounds_the_razz_in_the_dark_and_plays_the_sequence_again() {
    let mut table = Table::start("encore-0", 1);
    table.rounds(3);
    let sequence = table.watch();
    table.until(Stage::Between);
    assert_eq!((tones(&table), table.view().lit), (vec![(0, 1_500, Tone::Razz)], PadSet::NONE));
    assert_eq!(table.until(Stage::Showing), 2_500);
    assert_eq!(table.watch(), sequence);
}

#[test]
fn with_strict_on_a_miss_starts_a_new_sequence_and_the_longest_is_the_score() {
    let mut table = Table::start("encore-1", 1);
    table.rounds(6);
    let old = table.sequence();
    table.slip();
    assert_eq!(table.until(Stage::Showing), 2_500);
    assert_eq!((table.watch().len(), table.view().score), (1, Score(6)));
    table.rounds(6);
    assert_ne!(table.sequence(), old);
    assert_eq!(table.view().score, Score(6));
}

#[test]
fn strict_can_be_switched_at_any_time_while_on() {
    let mut table = Table::open("encore-0");
    table.with(|console| console.set_power(true));
    table.apply(Input::Strict(true));
    table.press_start(1);
    assert!(table.game().always_strict());
    table.rounds(2);
    for (strict, length) in [(false, 3), (true, 1)] {
        table.watch();
        assert!(table.apply(Input::Strict(strict)));
        assert_eq!(table.console.variant().rules().is_strict(), strict);
        table.slip();
        assert_eq!(table.watch().len(), length);
    }
    assert!(!table.game().always_strict());
}

#[test]
fn strict_switched_on_late_does_not_rank_as_strict() {
    let mut table = Table::start("encore-0", 1);
    table.rounds(1);
    table.apply(Input::Strict(true));
    assert!(!table.game().always_strict());
}

#[test]
fn strict_means_nothing_in_other_modes() {
    let mut table = Table::start("classic", 1);
    assert!(!table.apply(Input::Strict(true)));
    assert_eq!(table.console.variant(), variant("classic"));
}

#[test]
fn three_timeouts_in_a_row_pause_the_game() {
    let time_out = |table: &mut Table| {
        table.watch();
        table.wait(7_500);
        table.view().stage
    };
    let mut table = Table::start("encore-0", 1);
    assert_eq!([(); 2].map(|()| time_out(&mut table)), [Stage::Between; 2]);
    table.slip();
    for _ in 0..2 {
        assert_eq!([(); 3].map(|()| time_out(&mut table)), [Stage::Between, Stage::Between, Stage::Paused]);
        assert!(table.is_still() && table.apply(Input::Resume));
    }
    assert!(!table.game().assisted());
}

#[test]
fn it_speeds_up_at_5_9_and_13_and_is_won_at_20_with_a_show() {
    let mut table = Table::start("encore-0", 1);
    for length in 1..=20 {
        let (interval, lit) =
            [(1_000, 400), (700, 400), (500, 350), (400, 250), (400, 250)][(length - 1) / 4];
        assert_eq!(table.game().outcome(), None);
        assert_eq!(table.tempo(), even(length, interval, lit));
    }
    let start = table.now();
    table.until(Stage::Over);
    assert!(table.played_since(start).len() > 20);
    assert_eq!((table.view().prompt, table.view().score), (Prompt::Finished(Outcome::Won), Score(20)));
}

#[test]
fn it_has_its_own_tones() {
    let rules = variant("encore").rules();
    assert_eq!(Pad::ALL.map(|pad| rules.tone(pad)), [164.814, 440.0, 277.183, 329.628].map(Tone::Pitch));
}

#[test]
fn what_was_earned_under_strict_is_kept_when_strict_is_switched_off() {
    let mut table = Table::start("encore-1", 1);
    table.rounds(6);
    assert_eq!(table.game().strict_score(), None);
    for strict in [false, true, false] {
        table.apply(Input::Strict(strict));
        table.rounds(1);
    }
    assert_eq!((table.game().strict_score(), table.game().always_strict()), (Some(Score(6)), false));
}
