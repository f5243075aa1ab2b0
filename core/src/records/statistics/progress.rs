//! Whether a player is getting further, and where their slips fall.

use chrono::NaiveDate;

use crate::game::{Mode, OptionKey, Order, STEADY_PACE, Scoring, Task, Variant};
use crate::records::Summary;

/// The chart shows this many of the latest games.
const CHARTED_GAMES: usize = 120;
/// "Usual" is the median of this many games, and nothing is compared or observed with fewer.
pub const ENOUGH_GAMES: usize = 10;
const OBSERVED_SLIPS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Oldest first.
    pub points: Vec<Point>,
    /// The median of the latest ten games, or of all if there are fewer.
    pub usual: Option<f64>,
    /// The median of the first ten games charted, and the day of the first, once ten more have followed.
    pub earlier: Option<(f64, NaiveDate)>,
    pub observation: Option<Observation>,
}

/// One game on the chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub day: NaiveDate,
    /// The length reached, or in Span the mean span.
    pub length: f64,
    /// A weighted mean of the games around this one.
    pub trend: f64,
}

/// A part of a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The first third.
    Start,
    Middle,
    /// The last press of the round.
    End,
}

/// Of the latest `slips`, more than half fell in `part`: `count` of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Observation {
    pub part: Part,
    pub count: usize,
    pub slips: usize,
    /// A Practice task that suits it.
    pub task: Variant,
}

impl Progress {
    /// `games` are oldest first.
    pub(super) fn of(games: &[&Summary]) -> Self {
        let games = &games[games.len().saturating_sub(CHARTED_GAMES)..];
        let lengths: Vec<f64> = games.iter().map(|game| length(game)).collect();
        let points = games.iter().enumerate().map(|(index, game)| Point {
            day: game.day,
            length: lengths[index],
            trend: trend(&lengths, index),
        });
        let (before, latest) = lengths.split_at(lengths.len().saturating_sub(ENOUGH_GAMES));
        let usual = median(latest);
        Self {
            points: points.collect(),
            usual,
            earlier: before.get(..ENOUGH_GAMES).and_then(median).map(|usual| (usual, games[0].day)),
            observation: usual.and_then(|usual| observe(games, usual)),
        }
    }
}

fn length(game: &Summary) -> f64 {
    match game.variant.mode().scoring() {
        Scoring::MeanSpan => Scoring::MeanSpan.number(game.score),
        _ => game.longest.into(),
    }
}

/// The lower of the two middle values, so that it is a length that the player did reach.
fn median(lengths: &[f64]) -> Option<f64> {
    let mut sorted = lengths.to_vec();
    sorted.sort_unstable_by(f64::total_cmp);
    sorted.get(sorted.len().checked_sub(1)? / 2).copied()
}

/// A mean in which a game counts for less the further it lies from the one at `centre`.
fn trend(lengths: &[f64], centre: usize) -> f64 {
    let reach = (lengths.len() / 4).max(4);
    let weight = |index: usize| reach.saturating_sub(index.abs_diff(centre)) as f64;
    let total: f64 = (0..lengths.len()).map(weight).sum();
    lengths.iter().enumerate().map(|(index, length)| length * weight(index)).sum::<f64>() / total
}

fn observe(games: &[&Summary], usual: f64) -> Option<Observation> {
    // In Rewind the last press is the oldest light, and Practice has no task that goes backwards.
    let forwards = games.iter().rev().filter(|game| game.variant.rules().order == Order::Forwards);
    let slips = forwards.filter_map(|game| game.final_slip()).take(OBSERVED_SLIPS);
    let parts: Vec<Part> = slips.map(|(answered, length)| part_of(answered, length)).collect();
    let counts = [Part::Start, Part::End, Part::Middle]
        .map(|part| (part, parts.iter().filter(|&&it| it == part).count()));
    let (part, count) = counts.into_iter().find(|&(_, count)| 2 * count > parts.len())?;
    let near_usual =
        Variant::from(Mode::Practice).with(OptionKey::From, (usual - 1.0).clamp(1.0, 99.0) as u8);
    let task = match part {
        Part::Start => near_usual,
        Part::Middle => Task::InThrees.variant(),
        Part::End => near_usual.with(OptionKey::Pace, STEADY_PACE),
    };
    (parts.len() >= ENOUGH_GAMES).then_some(Observation { part, count, slips: parts.len(), task })
}

fn part_of(answered: u32, length: u32) -> Part {
    if answered.saturating_add(1) >= length {
        Part::End
    } else if answered < length.div_ceil(3) {
        Part::Start
    } else {
        Part::Middle
    }
}
