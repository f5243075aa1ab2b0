//! Span's trials, whose lengths go up and down like a staircase, and the mean span that they give.
//! Adapted from Woods and others (2011).

use super::score::Score;

pub const TRIALS: usize = 14;
pub const FIRST_LENGTH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub length: usize,
    pub correct: bool,
}

/// The next trial is one longer after a correct one, and one shorter after every second miss in a row.
pub fn next_length(trials: &[Trial]) -> usize {
    let Some(last) = trials.last() else { return FIRST_LENGTH };
    match trials.iter().rev().take_while(|trial| !trial.correct).count() {
        0 => last.length + 1,
        misses if misses % 2 == 0 => (last.length - 1).max(1),
        _ => last.length,
    }
}

/// The mean span if every trial that is still to come is missed.
pub fn secured_mean_span(trials: &[Trial]) -> Score {
    let mut whole = trials.to_vec();
    while whole.len() < TRIALS && trials.iter().any(|trial| trial.correct) {
        whole.push(Trial { length: next_length(&whole), correct: false });
    }
    mean_span(&whole)
}

/// The shortest length tried, less a half, plus the share answered correctly at each length. While
/// the test goes on it is 0 until a trial is right, since misses alone measure nothing yet.
pub fn mean_span(trials: &[Trial]) -> Score {
    /// Every possible number of trials divides this, so shares add up exactly.
    const WHOLE: usize = 360_360;
    let is_whole = trials.len() == TRIALS;
    if !is_whole && !trials.iter().any(|trial| trial.correct) {
        return Score(0);
    }
    let shortest = trials.iter().map(|trial| trial.length).min().unwrap_or(FIRST_LENGTH);
    // Of three trials at one length, each that was right adds a third of `WHOLE`.
    let share = |trial: &Trial| WHOLE / trials.iter().filter(|other| other.length == trial.length).count();
    let shares: usize = trials.iter().filter(|trial| trial.correct).map(share).sum();
    let rounded_hundredths = (shares * 100 + WHOLE / 2) / WHOLE;
    Score((shortest * 100 - 50 + rounded_hundredths) as u32)
}
