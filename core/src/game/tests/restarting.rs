//! START, the power switch and a change of mode, at any moment.

use super::driver::*;
use crate::game::*;

/// A console at every change of a game with two rounds, a pause, a slip and what follows it.
fn every_moment(key: &str) -> Vec<Table> {
    let mut table = Table::start(key, 8);
    let mut moments = Vec::new();
    let mut paused = false;
    while table.view().stage != Stage::Over && moments.len() < 70 {
        moments.push(table.clone());
        match (table.view().prompt, table.view().round) {
            (Prompt::Repeat, 2) if !paused => paused = table.apply(Input::Pause),
            (Prompt::Paused(_), _) => _ = table.apply(Input::Resume),
            (Prompt::HandOver, _) => _ = table.apply(Input::Ready),
            (Prompt::Repeat, 3) => _ = table.slip(),
            (Prompt::Repeat | Prompt::AddOne, _) => _ = table.apply(Input::Press(table.due())),
            _ => table.step(),
        }
    }
    moments.push(table);
    moments
}

/// The same, less the first second of each countdown, when a press of START may be a double tap.
fn every_settled_moment(key: &str) -> impl Iterator<Item = Table> {
    every_moment(key).into_iter().filter(|table| table.view().prompt != Prompt::Countdown(3))
}

/// The lights of the next minute, timed from now.
fn next_minute(table: &mut Table) -> Vec<(Pad, i64, i64)> {
    let (start, earlier) = (table.now(), table.lights.len());
    table.wait(60_000);
    table.lights[earlier..].iter().map(|light| (light.pad, light.on - start, light.off - start)).collect()
}

#[test]
fn start_five_times_in_200_begins_one_game() {
    for mode in Mode::ALL {
        let mut table = Table::start(mode.key(), 1);
        for seed in 2..=5 {
            table.wait(50);
            assert!(!table.press_start(seed), "{}", mode.key());
        }
        assert_eq!((table.until(Stage::Showing), table.record().seed), (2_800, 1));
    }
}

#[test]
fn a_double_tap_on_resume_does_not_restart_encore() {
    let mut table = Table::start("encore", 1);
    table.until(Stage::Showing);
    assert!(table.apply(Input::Pause) && table.apply(Input::Resume));
    table.wait(499);
    assert!(!table.console.can_start());
    table.wait(1);
    assert!(table.console.can_start());
}

#[test]
fn start_is_refused_until_a_game_is_decided_except_in_encore() {
    for mode in Mode::ALL {
        for table in every_settled_moment(mode.key()) {
            assert_eq!(table.console.can_start(), mode == Mode::Encore || table.game().outcome().is_some());
        }
    }
}

#[test]
fn a_restart_at_any_moment_plays_as_a_fresh_game() {
    let fresh = next_minute(&mut Table::start("encore", 77));
    for mut table in every_settled_moment("encore") {
        assert!(table.press_start(77));
        assert_eq!((table.view().lit, table.view().score), (PadSet::NONE, Score(0)));
        assert_eq!(next_minute(&mut table), fresh);
    }
}

#[test]
fn a_change_of_mode_at_any_moment_leaves_nothing_behind() {
    let fresh = next_minute(&mut Table::start("classic", 77));
    for key in Mode::ALL.into_iter().map(Mode::key).chain(["twist-bounce", "1978-2", "1978-3"]) {
        for mut table in every_moment(key) {
            table.with(|console| console.open(variant("classic")));
            assert_eq!(table.view(), Table::open("classic").view());
            table.press_start(77);
            assert_eq!(next_minute(&mut table), fresh, "{key}");
        }
    }
}

#[test]
fn power_off_at_any_moment_and_on_again_is_dark_and_silent_until_start() {
    for mut table in every_moment("encore") {
        table.with(|console| console.set_power(false));
        assert!(table.is_still() && table.console.game().is_none());
        table.wait(50);
        table.with(|console| console.set_power(true));
        assert_eq!(next_minute(&mut table), []);
        assert!(table.is_still() && table.view().stage == Stage::Idle && table.console.can_start());
    }
}

#[test]
fn a_start_pressed_before_the_page_was_ready_keeps_its_time() {
    let mut table = Table::open("classic");
    table.wait(1_700);
    table.with(|console| console.start(1, Moment(500)));
    assert_eq!(table.view().prompt, Prompt::Countdown(2));
    assert_eq!(table.until(Stage::Showing), 1_800);
}

#[test]
fn start_at_any_moment_of_an_ending_plays_as_a_fresh_game() {
    for (key, rounds) in [("classic", 2), ("goal-10", 10), ("1978-1-1", 8)] {
        let fresh = next_minute(&mut Table::start(key, 77));
        let mut ending = Table::start(key, 1);
        ending.rounds(rounds);
        if ending.game().outcome().is_none() {
            ending.slip();
        }
        while ending.view().stage != Stage::Over {
            let mut table = ending.clone();
            assert!(table.press_start(77));
            assert_eq!((table.view().lit, table.view().score), (PadSet::NONE, Score(0)));
            assert_eq!(next_minute(&mut table), fresh, "{key}");
            ending.step();
        }
    }
}
