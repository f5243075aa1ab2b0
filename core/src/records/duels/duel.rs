//! A game's part in a duel, which is a chain of challenge links.

use serde::{Deserialize, Serialize};

use crate::game::Score;
use crate::records::Name;
use crate::records::storage::whole;

/// What a challenge link says. In each pair the sender's figure comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// The score to beat.
    pub score: Score,
    pub by: Name,
    /// The points so far, from a duel's second move on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tally: Option<[Score; 2]>,
    /// The scores of the move before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last: Option<[Score; 2]>,
}

impl Challenge {
    /// The points so far, the receiver's first.
    pub fn receivers_tally(&self) -> [Score; 2] {
        let [theirs, ours] = self.tally.unwrap_or_default();
        [ours, theirs]
    }
}

/// Where a duel stands when the player sets the next score. In each pair the player's figure comes first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rematch {
    pub rival: Name,
    pub tally: [Score; 2],
    pub last: Option<[Score; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Duel {
    /// An attempt at a link that somebody sent.
    Answer {
        #[serde(deserialize_with = "whole")]
        seed: u32,
        challenge: Challenge,
    },
    /// A fresh sequence, to be sent back.
    Rematch(Rematch),
}

impl Duel {
    pub fn challenge(&self) -> Option<&Challenge> {
        match self {
            Self::Answer { challenge, .. } => Some(challenge),
            Self::Rematch(_) => None,
        }
    }
}
