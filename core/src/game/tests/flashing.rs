//! Safe flashing: at most three onsets of a pad in any second, and darkness between lights.

use proptest::prelude::*;

use super::driver::*;
use super::player::*;
use crate::game::*;

fn assert_three_a_second_at_most(onsets: &[i64]) {
    for four in onsets.windows(4) {
        assert!(four[3] - four[0] > 1_000, "four onsets within a second: {four:?}");
    }
}

fn assert_safe(lights: &[Light]) {
    for pad in Pad::ALL {
        let onsets: Vec<i64> = lights.iter().filter(|light| light.pad == pad).map(|light| light.on).collect();
        assert_three_a_second_at_most(&onsets);
    }
}

/// Pads that come on together are one light.
fn assert_dark_between(lights: &[Light]) {
    for pair in lights.windows(2).filter(|pair| pair[0].on != pair[1].on) {
        assert!(pair[1].on - pair[0].off >= 50, "{pair:?}");
    }
}

/// Watches to the end. A press on a lit pad dips it, so that counts as an onset too.
fn assert_safe_to_watch(record: &Record) -> Table {
    let mut viewer = Table::watching(record);
    let mut onsets: [Vec<i64>; 4] = Default::default();
    while viewer.view().deadlines.earliest().is_some() {
        let (lit, press) = (viewer.view().lit, viewer.view().press.map(|press| press.number));
        viewer.step();
        let again = viewer.view().press.filter(|now| Some(now.number) != press);
        let again = again.map_or(PadSet::NONE, |press| PadSet::only(press.pad));
        for pad in viewer.view().lit.without(lit).union(again).iter() {
            onsets[pad as usize].push(viewer.now());
        }
    }
    onsets.iter().for_each(|onsets| assert_three_a_second_at_most(onsets));
    viewer
}

#[test]
fn playbacks_endings_and_shows_are_safe_in_every_mode() {
    check_games(|table| {
        // Encore's wrong pad is lit by the razz, but it came on under the player's finger.
        let presses = table.record().inputs.into_iter().filter(|input| matches!(input.1, Input::Press(_)));
        let presses: Vec<i64> = presses.map(|input| input.0.0).collect();
        let mut lights = table.played_since(0);
        if matches!(table.game().rules().miss, Miss::Retries { .. }) {
            lights.retain(|light| presses.binary_search(&light.on).is_err());
        }
        assert_safe(&lights);
        assert_dark_between(&lights);
    });
}

#[test]
fn a_slip_straight_after_three_fast_repeats_is_safe() {
    let ends_in_three_alike = |lights: Vec<Pad>| lights[11..] == [lights[13]; 3];
    let seed = (0..).find(|&seed| ends_in_three_alike(dealt(seed, 14))).unwrap();
    for key in ["classic", "1978-1-4"] {
        let mut table = Table::start(key, seed);
        table.rounds(13);
        table.watch();
        for wait in (0..200).step_by(10) {
            let mut table = table.clone();
            table.wait(wait);
            table.slip();
            table.until(Stage::Over);
            assert_safe(&table.played_since(0));
            assert_dark_between(&table.played_since(0));
        }
    }
}

#[test]
fn recitals_are_safe() {
    let pad = prop::sample::select(&[Pad::Red, Pad::Red, Pad::Red, Pad::Blue][..]);
    check(100, (prop::collection::vec(pad, 1..=31), 1..500_i64), |(sequence, impatience)| {
        let mut table = Table::open("1978");
        while table.now() < 20_000 {
            table.with(|console| console.play_recall(&sequence));
            table.wait(impatience);
        }
        assert!(table.lights.len() >= sequence.len());
        assert_safe(&table.lights);
        assert_dark_between(&table.lights);
    });
}

#[test]
fn replays_are_safe_however_fast_the_player_was_and_end_in_the_same_result() {
    check_games(|table| {
        assert_eq!(assert_safe_to_watch(&table.record()).game(), table.game());
    });
}

#[test]
fn a_replay_crafted_to_strobe_is_slowed_down() {
    for pads in [&[Pad::Red][..], &[Pad::Red, Pad::Blue], &Pad::ALL] {
        for gap in [0, 1, 30, 120, 333] {
            // In game 2 the player chooses the sequence.
            let mut table = Table::start("1978-2-2", 0);
            while table.game().outcome().is_none() {
                table.watch();
                let adding = table.view().prompt == Prompt::AddOne;
                table.apply(Input::Press(if adding {
                    pads[table.view().length % pads.len()]
                } else {
                    table.due()
                }));
                table.wait(gap);
            }
            table.until(Stage::Over);
            assert_eq!(assert_safe_to_watch(&table.record()).game().outcome(), Some(Outcome::Won));
        }
    }
}

#[test]
fn a_replay_crafted_to_flicker_between_pause_and_play_is_slowed_down() {
    let record = Record::parse(&format!("1.classic.0.{}0q0z", "20p20c".repeat(30))).unwrap();
    let mut viewer = Table::watching(&record);
    let mut pauses = Vec::new();
    for _ in 0..30 {
        viewer.until_view(|view| matches!(view.prompt, Prompt::Paused(_)));
        pauses.push(viewer.now());
        viewer.step();
    }
    assert_three_a_second_at_most(&pauses);
}
