//! The length reached in each game, with a trend once there are enough, against the milestones.

use crate::game::MILESTONES;
use crate::records::Statistics;
use crate::text::{DateStyle, date, modes, number, t};

/// A point's `[x, y]` runs from 0 to 1, rightwards and upwards.
#[derive(Clone, Debug, PartialEq)]
pub struct ChartView {
    /// Each milestone, and its `y`.
    pub milestones: Vec<(usize, f64)>,
    pub dots: Vec<[f64; 2]>,
    /// Empty until there are enough games.
    pub trend: Vec<[f64; 2]>,
    /// Absent if the best game is not on the chart.
    pub best: Option<[f64; 2]>,
    /// The dates of the first dot and the last.
    pub dates: [String; 2],
    pub in_words: String,
}

impl ChartView {
    /// `None` with fewer than two games to draw.
    pub(super) fn of(statistics: &Statistics) -> Option<Self> {
        let points = &statistics.progress.points;
        let [first, .., last] = &points[..] else { return None };
        let longest = points.iter().map(|point| point.longest).fold(0.0, f64::max);
        // The scale runs to the next milestone, so that there is always one to aim for.
        let top = MILESTONES.map(|it| it as f64).into_iter().find(|&it| it > longest).unwrap_or(longest);
        let at = |index: usize, length: f64| [index as f64 / (points.len() - 1) as f64, length / top];

        let charted = &statistics.charted;
        let best = statistics.best.and_then(|best| {
            let index = charted.iter().position(|&id| id == best.id)? / charted.len().div_ceil(points.len());
            Some(at(index, points[index].longest))
        });
        Some(Self {
            milestones: MILESTONES
                .into_iter()
                .map(|it| (it, it as f64 / top))
                .filter(|&(_, y)| y <= 1.0)
                .collect(),
            dots: points.iter().enumerate().map(|(index, point)| at(index, point.length)).collect(),
            trend: points
                .iter()
                .enumerate()
                .filter_map(|(index, point)| Some(at(index, point.trend?)))
                .collect(),
            best,
            dates: [first, last].map(|point| date(point.day, DateStyle::DayAndMonth)),
            in_words: t!(
                "scores.chart",
                lengths = modes::list(points.iter().map(|point| number(point.length)))
            ),
        })
    }
}
