//! When a press counts, and how long it shows.

use super::driver::*;
use crate::game::*;

fn seed_of_three_reds() -> u32 {
    (0..).find(|&seed| dealt(seed, 3) == [Pad::Red; 3]).unwrap()
}

fn at_three_reds() -> Table {
    let mut table = Table::start("classic", seed_of_three_reds());
    table.rounds(2);
    assert_eq!(table.watch(), [Pad::Red; 3]);
    table
}

/// Presses every pad every 50 while the stage lasts.
fn mash(table: &mut Table) {
    let stage = table.view().stage;
    while table.view().stage == stage {
        let before = table.console.clone();
        for pad in Pad::ALL {
            assert!(!table.apply(Input::Press(pad)));
        }
        assert_eq!(table.console, before);
        table.wait(50);
    }
}

#[test]
fn a_pad_is_lit_while_held_for_at_least_400_and_at_most_3000() {
    for (held, lit) in [(0, 400), (399, 400), (1_234, 1_234), (4_500, 3_000)] {
        for mut table in [at_three_reds(), Table::open("classic")] {
            let on = table.now();
            table.apply(Input::Press(Pad::Red));
            table.wait(held);
            table.apply(Input::Release);
            table.wait(400);
            assert_eq!(table.lights.last(), Some(&Light { pad: Pad::Red, on, off: on + lit, pressed: true }));
        }
    }
}

#[test]
fn another_press_puts_the_last_one_out() {
    let mut table = Table::open("classic");
    table.tap(Pad::Green);
    table.apply(Input::Press(Pad::Blue));
    assert_eq!(table.view().lit, PadSet::only(Pad::Blue));
}

#[test]
fn a_hold_that_is_never_released_is_one_press_and_ends_by_itself() {
    let mut table = Table::start("classic", 0);
    table.watch();
    table.apply(Input::Press(Pad::Red));
    assert_eq!(table.until(Stage::Showing), 4_000);
    assert!(!table.apply(Input::Release));
    assert_eq!(table.view().score, Score(1));
}

#[test]
fn two_taps_100_apart_are_two_presses_that_can_be_told_apart() {
    let mut table = at_three_reds();
    table.tap(Pad::Red);
    let first = table.view().press.unwrap();
    table.tap(Pad::Red);
    assert_ne!(table.view().press.unwrap().number, first.number);
    assert_eq!((table.view().answered, table.view().score), (2, Score(5)));
}

#[test]
fn an_answer_counts_the_instant_the_last_light_goes_dark() {
    let mut table = Table::start("classic", 0);
    table.wait(3_399);
    assert!(!table.apply(Input::Press(Pad::Red)));
    table.wait(1);
    assert_eq!(table.view().lit, PadSet::NONE);
    assert!(table.apply(Input::Press(Pad::Red)));
    assert_eq!(table.view().score, Score(1));
}

#[test]
fn mashing_outside_a_turn_is_not_judged_queued_or_lit() {
    for key in ["classic", "goal-10", "leap-2-1", "twist-bounce", "twist-ear"] {
        let mut table = Table::start(key, 4);
        mash(&mut table);
        mash(&mut table);
        table.rounds(1);
        mash(&mut table);
        mash(&mut table);
        assert_eq!((table.view().stage, table.view().answered), (Stage::Listening, 0), "{key}");
        table.slip();
        mash(&mut table);
        assert_eq!((table.view().stage, table.view().score), (Stage::Over, Score(1)), "{key}");
    }
}

#[test]
fn between_games_the_pads_are_a_toy() {
    for mut table in [Table::open("classic"), finished("classic", 1, 2)] {
        let (before, record) = (table.view().clone(), table.console.record().cloned());
        assert!(table.tap(Pad::Yellow));
        assert_eq!((table.view().lit, table.view().stage), (PadSet::only(Pad::Yellow), before.stage));
        table.wait(300);
        assert_eq!((table.view(), table.console.record()), (&before, record.as_ref()));
    }
}

#[test]
fn start_puts_out_the_toy() {
    let mut table = Table::open("classic");
    table.apply(Input::Press(Pad::Green));
    table.press_start(1);
    assert_eq!((table.view().lit, table.view().press), (PadSet::NONE, None));
}

#[test]
fn three_reds_are_three_lights_and_tones_at_every_speed() {
    for (key, lengths) in
        [("classic", 14), ("encore-0", 14), ("1978-1-4", 15), ("goal-10", 3), ("leap-1-0", 3)]
    {
        let mut table = Table::start(key, seed_of_three_reds());
        table.rounds(2);
        for _ in 3..=lengths {
            table.until(Stage::Showing);
            let (start, heard) = (table.now(), tones(&table));
            assert_eq!(table.watch()[..3], [Pad::Red; 3]);
            let seen = table.played_since(start);
            assert!(seen[..3].windows(2).all(|pair| pair[1].on - pair[0].off >= 50), "{key}: {seen:?}");
            assert!(heard[..3].windows(2).all(|pair| pair[0].0 + pair[0].1 < pair[1].0), "{key}: {heard:?}");
            table.rounds(1);
        }
    }
}

#[test]
fn each_completed_round_records_the_time_per_press() {
    let mut table = Table::start("classic", 1);
    table.rounds(3);
    table.slip();
    // The driver presses after 300, and then every 400.
    assert_eq!(table.game().paces(), [300, 350, 366].map(Millis));
}
