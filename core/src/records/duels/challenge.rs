//! What a duel's link says, and a game's part in a duel.

use serde::{Deserialize, Serialize};

use super::position::{NoPoint, Position};
use crate::game::Score;
use crate::records::storage::{is_default, whole};
use crate::records::{Id, Name};

/// No duel gets this far: it would take a move every day for 27 years.
pub const MAX_TALLY: Score = Score(9_999);
pub const MAX_MOVES: u32 = 99_999;

/// The fields of a link, besides its mode and seed. In each pair the sender's figure comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// The score to beat.
    pub score: Score,
    pub by: Name,
    /// The points so far, once the first move has been answered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tally: Option<[Score; 2]>,
    /// The scores of the latest move that both have played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub last: Option<[Score; 2]>,
    /// Why those scores gave no point.
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_point: Option<NoPoint>,
    /// The game that set `score` was assisted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assisted: bool,
    /// The name of the person it is for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Name,
    /// Absent from a first challenge, and from the links of releases 1 and 2.
    #[serde(default, skip_serializing_if = "is_default")]
    pub duel: Option<Id>,
    /// The number of the move, from 1. The links of releases 1 and 2 have 0.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "whole")]
    pub number: u32,
    /// Of a first challenge: the sender's game, which identifies it however it is signed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub game: Option<Id>,
    /// It sets no score, and only reports the sender's answer to move `number`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_verdict: bool,
}

impl Challenge {
    /// Orders the links of a duel: move 1, its verdict, move 2 and so on.
    pub(super) fn step(&self) -> u32 {
        2 * self.number + u32::from(self.is_verdict)
    }

    /// The person who opened a duel sets its odd moves, and answers its even ones.
    pub(super) fn is_by_opener(&self) -> bool {
        self.number.is_multiple_of(2) == self.is_verdict
    }

    /// Whether two links with one mode and seed are the same move.
    pub(super) fn is_same_move(&self, other: &Self) -> bool {
        let is_same_sender = match (self.game, other.game) {
            (Some(game), Some(other_game)) => game == other_game,
            _ => (self.duel.is_some() && self.duel == other.duel) || !self.by.conflicts_with(&other.by),
        };
        is_same_sender
            && (self.score, self.tally, self.is_verdict) == (other.score, other.tally, other.is_verdict)
    }
}

/// A game's part in a duel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DuelGame {
    /// An attempt at the rival's move.
    Answer {
        #[serde(deserialize_with = "whole")]
        seed: u32,
        challenge: Challenge,
    },
    /// A fresh sequence, to be sent back as the next move.
    Rematch(Position),
}

impl DuelGame {
    pub fn challenge(&self) -> Option<&Challenge> {
        match self {
            Self::Answer { challenge, .. } => Some(challenge),
            Self::Rematch(_) => None,
        }
    }

    /// Where the duel stood when the game began.
    pub fn position(&self) -> Position {
        match self {
            Self::Answer { challenge, .. } => Position::of_receiver(challenge),
            Self::Rematch(position) => position.clone(),
        }
    }
}
