//! What a duel's link says.

use serde::{Deserialize, Serialize};

use super::tally::Tally;
use crate::game::{Score, Variant};
use crate::records::fields::whole;
use crate::records::id::{Id, hash};
use crate::records::players::{Name, PICTURES};

pub const MAX_MOVES: u32 = 99_999;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelLink {
    pub message: Message,
    /// The sender's figures come first.
    pub tally: Tally,
    /// The names of the sender and of the person it is for. They are only shown.
    pub by: Name,
    pub to: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Message {
    /// A first move, which anybody may answer. Each who does begins a duel of their own.
    Challenge(Move),
    /// How the sender's answer went, and a move of their own.
    Move(Reply, Move),
    /// Only how the sender's answer went.
    Verdict(Reply),
}

/// A game that the other side is to beat, on the same lights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// The sender's game, which identifies the move however it is signed.
    pub game: Id,
    #[serde(deserialize_with = "whole")]
    pub seed: u32,
    pub score: Score,
    pub assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub duel: Id,
    /// The number of the move that is sent, or that the verdict is on. A challenge is move 1.
    #[serde(deserialize_with = "whole")]
    pub number: u32,
    /// The game that the sender last answered. `None` if its link named no game.
    pub re: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Sent the challenge, and sets the odd moves.
    Challenger,
    Challenged,
}

impl Side {
    /// The side that sets move `number`.
    pub fn that_sets(number: u32) -> Self {
        if number.is_multiple_of(2) { Self::Challenged } else { Self::Challenger }
    }

    pub fn other(self) -> Self {
        if self == Self::Challenger { Self::Challenged } else { Self::Challenger }
    }

    /// The emoji that stands for this side in the duel with the id `duel`. Each side picks from its own half
    /// of the pictures, so the two always differ, and both devices pick the same.
    pub fn picture(self, duel: Id) -> &'static str {
        let half = PICTURES.len() / 2;
        let position = (hash(&duel.to_string()) % half as u64) as usize;
        PICTURES[position + half * self as usize]
    }
}

impl Move {
    /// An id for the move in a link that names no game, such as one that was typed by hand. It is a hash of
    /// what the link says, so the same link always gives the same id.
    pub fn id_for(variant: Variant, by: &Name, points: [Score; 2], seed: u32, score: Score) -> Id {
        let mode = variant.with_strict(false).key();
        let [Score(ours), Score(theirs)] = points;
        Id::derived_from(&format!("{mode} {ours}-{theirs} {seed} {} {}", score.0, &**by))
    }
}

impl Message {
    /// The game that the receiver is to beat. A verdict has none.
    pub fn offered(self) -> Option<Move> {
        match self {
            Self::Challenge(offered) | Self::Move(_, offered) => Some(offered),
            Self::Verdict(_) => None,
        }
    }

    /// Which duel and move the message belongs to, and which game it answers. A challenge has none.
    pub fn reply(self) -> Option<Reply> {
        match self {
            Self::Move(reply, _) | Self::Verdict(reply) => Some(reply),
            Self::Challenge(_) => None,
        }
    }

    /// The number of the move that is sent, or that the verdict is on. A challenge is move 1.
    pub fn number(self) -> u32 {
        self.reply().map_or(1, |reply| reply.number)
    }

    /// The side that sent it. A move comes from whoever set it, and a verdict from whoever answered it.
    pub fn sender(self) -> Side {
        let setter = Side::that_sets(self.number());
        if self.offered().is_some() { setter } else { setter.other() }
    }

    /// Puts the links of one duel in order: move 1 is 2, the verdict on it 3, move 2 is 4, and so on.
    pub(super) fn step(self) -> u32 {
        2 * self.number() + u32::from(self.offered().is_none())
    }

    /// Whether both messages offer the same move. That is so if they name the same game. If one named no
    /// game, and so has an id made from its text, it is enough that duel, move number and seed agree. A
    /// verdict offers no move, and gives `false`.
    pub(super) fn is_same(self, other: Self) -> bool {
        let Some(ours) = self.offered() else { return false };
        let Some(theirs) = other.offered() else { return false };
        if ours.game == theirs.game {
            return true;
        }
        let place = |message: Self| message.reply().map(|reply| (reply.duel, reply.number));
        let is_same_place = place(self).is_some() && place(self) == place(other);
        (ours.game.is_derived() || theirs.game.is_derived()) && is_same_place && ours.seed == theirs.seed
    }
}
