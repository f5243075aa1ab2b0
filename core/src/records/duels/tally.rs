//! The points of a duel, and who takes the next.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::game::Score;

/// No duel gets this far: it would take a move every day for 27 years.
pub const MAX_POINTS: Score = Score(9_999);

/// In each pair the first figure is that of whoever keeps or sends the tally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub points: [Score; 2],
    /// The scores of the latest move that both have played.
    pub last: Option<[Score; 2]>,
    /// Why those scores gave no point.
    pub no_point: Option<NoPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NoPoint {
    /// One of the two games was assisted from its first light.
    Assisted,
    /// The answer was quit, and its sender did not count it.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Tied,
    Lost,
}

impl Verdict {
    pub fn of([ours, theirs]: [Score; 2]) -> Self {
        match ours.cmp(&theirs) {
            Ordering::Greater => Self::Won,
            Ordering::Equal => Self::Tied,
            Ordering::Less => Self::Lost,
        }
    }
}

impl Tally {
    /// As the other side sees it.
    pub fn flipped(self) -> Self {
        let flip = |[first, second]: [Score; 2]| [second, first];
        Self { points: flip(self.points), last: self.last.map(flip), ..self }
    }

    /// The tally once both sides have played a move, with `scores` as the keeper's and the rival's. The
    /// higher score gains a point, unless `no_point` gives a reason why none is given.
    pub(super) fn after(self, scores: [Score; 2], no_point: Option<NoPoint>) -> Self {
        let add_one = |Score(points)| Score(points.saturating_add(1)).min(MAX_POINTS);
        let [ours, theirs] = self.points;
        let points = match (Verdict::of(scores), no_point) {
            (Verdict::Won, None) => [add_one(ours), theirs],
            (Verdict::Lost, None) => [ours, add_one(theirs)],
            _ => self.points,
        };
        Self { points, last: Some(scores), no_point }
    }
}
