//! A game's part in a duel, which is stored with the game.

use serde::{Deserialize, Serialize};

use super::link::{Move, Side};
use super::tally::{NoPoint, Tally};
use crate::game::{Game, Score};
use crate::records::fields::whole;
use crate::records::id::Id;
use crate::records::players::Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelGame {
    pub duel: Id,
    /// The number of the duel's latest move when the game began.
    #[serde(deserialize_with = "whole")]
    pub number: u32,
    pub rival: Name,
    /// When the game began, with the player's figures first.
    pub tally: Tally,
    /// The move that the game answers. A rematch answers none, and becomes the next move.
    pub answers: Option<Move>,
    /// The score that counts for the point.
    pub score: Score,
    pub no_point: Option<NoPoint>,
}

impl DuelGame {
    /// This part, with the score of `game` that counts in the duel. A game that is quit, or becomes assisted
    /// part-way, counts with its score until then, so nobody can void a point that they are losing. There is
    /// no point if the game was assisted from its first light, or if the move that it answers was.
    pub(crate) fn scored(&self, game: &Game) -> Self {
        let (score, is_assisted) = match game.unassisted_score() {
            Some(score) => (score, self.answers.is_some_and(|rivals| rivals.assisted)),
            None => (game.score(), true),
        };
        Self { score, no_point: is_assisted.then_some(NoPoint::Assisted), ..self.clone() }
    }

    /// Whether both are attempts at one thing: an answer to the same move, or the rematch that follows it.
    pub fn is_same_step_as(&self, other: &Self) -> bool {
        let seed = |part: &Self| part.answers.map(|rivals| rivals.seed);
        self.duel == other.duel && self.number == other.number && seed(self) == seed(other)
    }

    /// The side of the duel that the player is on. Move `number` is the rival's, both while the player
    /// answers it and during the rematch, so the player is on the other side.
    pub fn side(&self) -> Side {
        Side::that_sets(self.number).other()
    }

    /// Of an answer: the player's score, then the rival's.
    pub fn scores(&self) -> Option<[Score; 2]> {
        self.answers.map(|rivals| [self.score, rivals.score])
    }

    /// The tally once the game has counted. A rematch leaves it as it was.
    pub fn tally_after(&self) -> Tally {
        self.scores().map_or(self.tally, |scores| self.tally.after(scores, self.no_point))
    }
}
