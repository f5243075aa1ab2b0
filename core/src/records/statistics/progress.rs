//! Whether a player is getting further.

use chrono::NaiveDate;

use crate::game::{Variant, task_near};
use crate::records::games::Summary;

/// The chart has room for this many dots. In a longer history each stands for several games.
const MOST_POINTS: usize = 120;
/// "Usual" is the median of this many games. With fewer there is no usual and no trend.
const ENOUGH_GAMES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// Oldest first.
    pub points: Vec<Point>,
    /// How many games each point stands for: 1 up to 120 games, 2 up to 240, and so on.
    pub games_per_point: usize,
    /// The median of the latest ten games.
    pub usual: Option<f64>,
    /// The median of the first ten games, and the day of the first, once ten more have followed.
    pub earlier: Option<(f64, NaiveDate)>,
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
    /// The longest of those lengths.
    pub longest: f64,
    /// A weighted mean of the points around this one. `None` with fewer than ten games.
    pub trend: Option<f64>,
}

impl Progress {
    /// `games` are those to be charted, oldest first.
    pub(super) fn of(games: &[&Summary]) -> Self {
        if games.is_empty() {
            return Self::default();
        }
        // A game's `number` is the length that it reached, or in Span its mean span.
        let lengths: Vec<f64> = games.iter().map(|game| game.number()).collect();
        let games_per_point = games.len().div_ceil(MOST_POINTS);
        let medians: Vec<f64> = lengths.chunks(games_per_point).map(median).collect();
        let usual = usual(&lengths);

        let mut points = Vec::new();
        for (index, chunk) in lengths.chunks(games_per_point).enumerate() {
            let is_last = index + 1 == medians.len();
            let dating_game = if is_last { games.len() - 1 } else { index * games_per_point };
            points.push(Point {
                day: games[dating_game].day,
                length: medians[index],
                longest: chunk.iter().copied().fold(0.0, f64::max),
                trend: usual.is_some().then(|| trend(&medians, index)),
            });
        }
        let can_compare = games.len() >= 2 * ENOUGH_GAMES;
        let earlier = can_compare.then(|| (median(&lengths[..ENOUGH_GAMES]), games[0].day));
        Self { points, games_per_point, usual, earlier, task: usual.map(task_near) }
    }
}

/// The median of the latest ten `lengths`, which are oldest first. `None` if there are fewer.
pub(super) fn usual(lengths: &[f64]) -> Option<f64> {
    lengths.last_chunk::<ENOUGH_GAMES>().map(|latest| median(latest))
}

/// The middle value, or the lower of the two middle ones, so that it is a length that the player did reach.
fn median(lengths: &[f64]) -> f64 {
    let mut sorted = lengths.to_vec();
    sorted.sort_unstable_by(f64::total_cmp);
    sorted[(sorted.len() - 1) / 2]
}

/// A mean in which a length counts for less the further it lies from the one at `centre`. With a reach of 4,
/// the weights round it are 1, 2, 3, 4, 3, 2, 1.
fn trend(lengths: &[f64], centre: usize) -> f64 {
    let reach = (lengths.len() / 4).max(4);
    let weight = |index: usize| reach.saturating_sub(index.abs_diff(centre)) as f64;
    let total: f64 = (0..lengths.len()).map(weight).sum();
    lengths.iter().enumerate().map(|(index, length)| length * weight(index)).sum::<f64>() / total
}
