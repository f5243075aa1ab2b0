//! Whether a player is getting further, and where their slips fall.

use chrono::NaiveDate;

use crate::game::{Order, Variant, task_near};
use crate::records::Summary;

/// The chart has room for this many dots. In a longer history each stands for several games.
const MOST_POINTS: usize = 120;
/// "Usual" is the median of this many games. With fewer there is no usual, no trend and no observation.
const ENOUGH_GAMES: usize = 10;
const OBSERVED_SLIPS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Oldest first.
    pub points: Vec<Point>,
    /// The median of the latest ten games.
    pub usual: Option<f64>,
    /// The median of the first ten games, and the day of the first, once ten more have followed.
    pub earlier: Option<(f64, NaiveDate)>,
    pub observation: Option<Observation>,
    /// A Practice task that suits the usual length.
    pub task: Option<Variant>,
}

/// One game on the chart, or several in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// The date of its first game, or for the last point, of the latest game.
    pub day: NaiveDate,
    /// The median of the lengths reached, or in Span of the mean spans.
    pub length: f64,
    pub longest: f64,
    /// A weighted mean of the points around this one.
    pub trend: Option<f64>,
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
}

impl Progress {
    /// `games` are oldest first.
    pub(super) fn of(games: &[&Summary]) -> Self {
        let lengths: Vec<f64> = games.iter().map(|game| game.number()).collect();
        let per_point = games.len().div_ceil(MOST_POINTS).max(1);
        let medians: Vec<f64> = lengths.chunks(per_point).map(median).collect();
        let usual = usual(&lengths);
        let points = lengths.chunks(per_point).enumerate().map(|(index, chunk)| Point {
            day: games[if index + 1 == medians.len() { games.len() - 1 } else { index * per_point }].day,
            length: medians[index],
            longest: chunk.iter().copied().fold(0.0, f64::max),
            trend: usual.map(|_| trend(&medians, index)),
        });
        Self {
            points: points.collect(),
            usual,
            earlier: (games.len() >= 2 * ENOUGH_GAMES)
                .then(|| (median(&lengths[..ENOUGH_GAMES]), games[0].day)),
            observation: observe(games),
            task: usual.map(task_near),
        }
    }
}

/// `lengths` are oldest first.
pub(super) fn usual(lengths: &[f64]) -> Option<f64> {
    lengths.last_chunk::<ENOUGH_GAMES>().map(|latest| median(latest))
}

/// The lower of the two middle values, so that it is a length that the player did reach.
fn median(lengths: &[f64]) -> f64 {
    let mut sorted = lengths.to_vec();
    sorted.sort_unstable_by(f64::total_cmp);
    sorted[(sorted.len() - 1) / 2]
}

/// A mean in which a game counts for less the further it lies from the one at `centre`.
fn trend(lengths: &[f64], centre: usize) -> f64 {
    let reach = (lengths.len() / 4).max(4);
    let weight = |index: usize| reach.saturating_sub(index.abs_diff(centre)) as f64;
    let total: f64 = (0..lengths.len()).map(weight).sum();
    lengths.iter().enumerate().map(|(index, length)| length * weight(index)).sum::<f64>() / total
}

fn observe(games: &[&Summary]) -> Option<Observation> {
    // In Rewind the last press is the oldest light, so its slips are left out.
    let forwards = games.iter().rev().filter(|game| game.variant.rules().order == Order::Forwards);
    let slips = forwards.filter_map(|game| game.final_slip()).take(OBSERVED_SLIPS);
    let parts: Vec<Part> = slips.map(|(answered, length)| part_of(answered, length)).collect();
    let counts = [Part::Start, Part::End, Part::Middle]
        .map(|part| (part, parts.iter().filter(|&&it| it == part).count()));
    let (part, count) = counts.into_iter().find(|&(_, count)| 2 * count > parts.len())?;
    (parts.len() >= ENOUGH_GAMES).then_some(Observation { part, count, slips: parts.len() })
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
