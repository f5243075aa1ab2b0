//! Span's staircase, and how well it measures.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};

use super::driver::*;
use crate::game::*;

fn trial(table: &mut Table, correct: bool) {
    if correct {
        table.rounds(1);
    } else {
        table.slip();
    }
}

/// A trial for each letter: `y` right, `n` wrong.
fn trials(script: &str) -> Table {
    let mut table = Table::start("span", 1);
    script.chars().for_each(|letter| trial(&mut table, letter == 'y'));
    table
}

fn lengths(table: &Table) -> Vec<usize> {
    table.game().trials().iter().map(|trial| trial.length).collect()
}

#[test]
fn the_worked_example_gives_6_45() {
    let mut table = trials("yyynynnyynnnny");
    table.until(Stage::Over);
    assert_eq!(lengths(&table), [3, 4, 5, 6, 6, 7, 7, 6, 7, 8, 8, 7, 7, 6]);
    assert_eq!(Scoring::MeanSpan.digits(table.view().score), "6.45");
    assert_eq!(
        (table.game().outcome(), table.game().ranked_score()),
        (Some(Outcome::Ended), Some(Score(645)))
    );
}

#[test]
fn two_misses_in_a_row_take_one_off_but_never_below_one() {
    let mut table = trials(&"n".repeat(14));
    assert_eq!(lengths(&table), [3, 3, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]);
    assert_eq!(table.until(Stage::Over), 2_500);
    assert_eq!(Scoring::MeanSpan.text(table.view().score), "0.50");
}

#[test]
fn a_correct_trial_clears_the_count_of_misses() {
    assert_eq!(lengths(&trials("nynyny")), [3, 3, 4, 4, 5, 5]);
}

#[test]
fn each_of_14_trials_is_a_fresh_sequence_at_a_steady_pace() {
    let mut table = Table::start("span", 1);
    for length in 3..=16 {
        let before = table.sequence();
        assert_eq!(table.game().outcome(), None);
        assert_eq!(table.tempo(), even(length, 1_000, 600));
        assert!(length == 3 || !table.sequence().starts_with(&before));
    }
    assert_eq!((table.game().outcome(), table.view().score), (Some(Outcome::Ended), Score(1_650)));
}

#[test]
fn resuming_draws_a_fresh_sequence_for_the_same_trial() {
    let mut table = trials("yyy");
    let before = table.watch();
    table.apply(Input::Pause);
    table.apply(Input::Resume);
    assert_ne!(table.watch(), before);
    assert_eq!((table.view().length, table.view().round, lengths(&table).len()), (6, 4, 3));
}

#[test]
fn a_measurement_that_stops_early_sets_no_best() {
    let mut table = trials("yyyyy");
    table.apply(Input::Quit);
    assert_eq!(table.game().ranked_score(), None);
}

/// `cargo test simulated -- --nocapture` prints the figures in `docs/modes.md`.
#[test]
fn simulated_players_are_measured_to_within_half_a_light() {
    const GAMES: u32 = 1_000;
    for ability in [4_u32, 6, 8] {
        let mut luck = Xoshiro128PlusPlus::seed_from_u64(ability.into());
        let measure = |seed| {
            let mut table = Table::start("span", seed);
            for _ in 0..TRIALS {
                let chance = 1.0 / (1.0 + (table.watch().len() as f64 - f64::from(ability)).exp());
                trial(&mut table, f64::from(luck.next_u32()) < chance * 2_f64.powi(32));
            }
            f64::from(table.game().ranked_score().unwrap().0) / 100.0
        };
        let spans: Vec<f64> = (0..GAMES).map(measure).collect();
        let mean = spans.iter().sum::<f64>() / f64::from(GAMES);
        let variance = spans.iter().map(|span| (span - mean).powi(2)).sum::<f64>() / f64::from(GAMES - 1);
        let (bias, spread) = (mean - f64::from(ability), variance.sqrt());
        println!("true span {ability}: average {mean:.2}, bias {bias:+.2}, standard deviation {spread:.2}");
        assert!(bias.abs() < 0.5 && spread < 1.0);
    }
}
