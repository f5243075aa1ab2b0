//! The length reached in each game, with a trend once there are enough, against the lengths of the four levels.

use crate::game::LEVELS;
use crate::records::Statistics;
use crate::text::{DateStyle, date, modes, number, t};

/// A place on the chart is `[x, y]`. Each runs from 0 to 1, rightwards and upwards.
#[derive(Clone, Debug, PartialEq)]
pub struct ChartView {
    /// The length of each level that fits on the scale, and its `y`.
    pub levels: Vec<(usize, f64)>,
    /// Oldest first. In a long history each stands for several games.
    pub dots: Vec<[f64; 2]>,
    /// Empty until there are enough games.
    pub trend: Vec<[f64; 2]>,
    /// The game that holds the best. Absent if that game is not on the chart, as when it was quit.
    pub best: Option<[f64; 2]>,
    pub first_date: String,
    /// Absent if every game was played on the first date.
    pub last_date: Option<String>,
    /// The lengths as a sentence, for a screen reader.
    pub in_words: String,
}

impl ChartView {
    /// `None` with fewer than two games to draw.
    pub(super) fn of(statistics: &Statistics) -> Option<Self> {
        let progress = &statistics.progress;
        let points = &progress.points;
        let [first, .., last] = &points[..] else { return None };

        // The scale runs to the next level, so that there is one to aim for: to 14, if the longest is 9.
        let longest = points.iter().map(|point| point.longest).fold(0.0, f64::max);
        let next_level = LEVELS.into_iter().find(|&length| length as f64 > longest);
        let top = next_level.map_or(longest, |length| length as f64);
        let levels = LEVELS.into_iter().filter(|&length| length as f64 <= top);
        let place = |index: usize, length: f64| [index as f64 / (points.len() - 1) as f64, length / top];

        let mut dots = Vec::new();
        let mut trend = Vec::new();
        for (index, point) in points.iter().enumerate() {
            dots.push(place(index, point.length));
            trend.extend(point.trend.map(|length| place(index, length)));
        }
        let best = statistics.best.and_then(|best| {
            let game = statistics.charted.iter().position(|&id| id == best.id)?;
            let index = game / progress.games_per_point;
            Some(place(index, points[index].longest))
        });
        let lengths = modes::list(points.iter().map(|point| number(point.length)));
        Some(Self {
            levels: levels.map(|length| (length, length as f64 / top)).collect(),
            dots,
            trend,
            best,
            first_date: date(first.day, DateStyle::Full),
            last_date: (last.day != first.day).then(|| date(last.day, DateStyle::Full)),
            in_words: t!("scores.chart", lengths = lengths),
        })
    }
}
