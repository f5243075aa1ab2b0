//! Where a duel stands, and who takes a point.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::challenge::{Challenge, MAX_TALLY};
use crate::game::Score;
use crate::records::storage::{is_default, whole};
use crate::records::{Id, Name, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Tied,
    Lost,
}

impl Verdict {
    /// `scores` has the player's first.
    pub fn of([ours, theirs]: [Score; 2]) -> Self {
        match ours.cmp(&theirs) {
            Ordering::Greater => Self::Won,
            Ordering::Equal => Self::Tied,
            Ordering::Less => Self::Lost,
        }
    }
}

/// Why an answer gives nobody a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NoPoint {
    Quit,
    /// Either of the two games was.
    Assisted,
}

impl NoPoint {
    pub(super) fn of(challenge: &Challenge, answer: &Summary) -> Option<Self> {
        if answer.was_quit() {
            Some(Self::Quit)
        } else {
            (challenge.assisted || answer.is_assisted()).then_some(Self::Assisted)
        }
    }
}

/// A duel as one of its two players sees it. In each pair that player's figure comes first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub rival: Name,
    pub tally: [Score; 2],
    /// The scores of the latest move that both have played.
    pub last: Option<[Score; 2]>,
    /// Why those scores gave no point.
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_point: Option<NoPoint>,
    /// The id that the two share. Games stored by release 2 have none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub duel: Option<Id>,
    /// The number of the latest move.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "whole")]
    pub number: u32,
}

impl Position {
    pub(super) fn of_sender(link: &Challenge) -> Self {
        let Challenge { last, no_point, duel, number, .. } = *link;
        Self { rival: link.to.clone(), tally: link.tally.unwrap_or_default(), last, no_point, duel, number }
    }

    pub(super) fn of_receiver(link: &Challenge) -> Self {
        let (senders, swap) = (Self::of_sender(link), |[first, second]: [Score; 2]| [second, first]);
        Self { rival: link.by.clone(), tally: swap(senders.tally), last: senders.last.map(swap), ..senders }
    }

    /// The position once `answer` has been played against `challenge`.
    pub(super) fn after(challenge: &Challenge, answer: &Summary) -> Self {
        let (scores, no_point) = ([answer.score, challenge.score], NoPoint::of(challenge, answer));
        let mut position = Self { last: Some(scores), no_point, ..Self::of_receiver(challenge) };
        let winner = match (Verdict::of(scores), no_point) {
            (Verdict::Won, None) => &mut position.tally[0],
            (Verdict::Lost, None) => &mut position.tally[1],
            _ => return position,
        };
        *winner = Score(winner.0.saturating_add(1)).min(MAX_TALLY);
        position
    }

    /// Whether neither player has fewer points than in `earlier`.
    pub(super) fn can_follow(&self, earlier: &Self) -> bool {
        self.tally[0] >= earlier.tally[0] && self.tally[1] >= earlier.tally[1]
    }
}
