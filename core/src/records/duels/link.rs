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
    pub fn setting(number: u32) -> Self {
        if number.is_multiple_of(2) { Self::Challenged } else { Self::Challenger }
    }

    pub fn other(self) -> Self {
        if self == Self::Challenger { Self::Challenged } else { Self::Challenger }
    }

    /// The side's picture in a duel. The two always differ, and both devices pick the same.
    pub fn picture(self, duel: Id) -> &'static str {
        let half = PICTURES.len() / 2;
        let position = (hash(&duel.to_string()) % half as u64) as usize;
        PICTURES[position + half * self as usize]
    }
}

impl Move {
    /// The id for a link that names no game, such as one that was typed by hand.
    pub fn id_for(variant: Variant, by: &Name, points: [Score; 2], seed: u32, score: Score) -> Id {
        let (mode, [Score(ours), Score(theirs)]) = (variant.with_strict(false).key(), points);
        Id::derived_from(&format!("{mode} {ours}-{theirs} {seed} {} {}", score.0, &**by))
    }
}

impl Message {
    pub fn offered(self) -> Option<Move> {
        match self {
            Self::Challenge(offered) | Self::Move(_, offered) => Some(offered),
            Self::Verdict(_) => None,
        }
    }

    pub fn reply(self) -> Option<Reply> {
        match self {
            Self::Move(reply, _) | Self::Verdict(reply) => Some(reply),
            Self::Challenge(_) => None,
        }
    }

    pub fn number(self) -> u32 {
        self.reply().map_or(1, |reply| reply.number)
    }

    pub fn sender(self) -> Side {
        let setter = Side::setting(self.number());
        if self.offered().is_some() { setter } else { setter.other() }
    }

    /// Orders the links of a duel: move 1, its verdict, move 2 and so on.
    pub(super) fn step(self) -> u32 {
        2 * self.number() + u32::from(self.offered().is_none())
    }

    /// Whether two links say the same. A move may have come once with its game's id and once without.
    pub(super) fn is_same(self, other: Self) -> bool {
        let place = |message: Self| message.reply().map(|reply| (reply.duel, reply.number));
        match (self.offered(), other.offered()) {
            (Some(ours), Some(theirs)) if ours.game == theirs.game => true,
            (Some(ours), Some(theirs)) if ours.game.is_derived() || theirs.game.is_derived() => {
                place(self).is_some() && (place(self), ours.seed) == (place(other), theirs.seed)
            }
            _ => false,
        }
    }
}
