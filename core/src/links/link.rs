//! What a URL fragment opens, and what can be wrong with it.

use crate::game::{Record, RecordError, Variant};
use crate::records::{DuelLink, Friend, Name};

const MAX_BYTES: usize = 64 * 1024;

/// What START will begin.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum NextGame {
    #[default]
    /// A game on lights that chance picks, or in the Daily the date.
    Fresh,
    /// A game on the lights of this seed.
    Seed(u32),
    /// Whatever this challenge, move or verdict leads to.
    Duel(Box<DuelLink>),
    /// A replay, with the names in Party's seats.
    Replay(Record, Vec<Name>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// `None` when the link does not choose.
    pub variant: Option<Variant>,
    pub next: NextGame,
    /// The sender's result, in a link to the Daily.
    pub friend: Option<Friend>,
    /// What to tell the player. The fields above hold whatever of the link can still be used.
    pub problems: Vec<LinkProblem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkProblem {
    TooLong,
    /// One field was ignored, and the rest holds. `field` quotes its key and value, as in `to=15`.
    BadValue {
        field: String,
        expected: Expected,
    },
    /// The same in a link that Simon wrote, of which nothing but the mode is then used.
    Spoilt {
        field: String,
        expected: Expected,
    },
    /// It was cut short, or changed on its way.
    CutShort,
    NameTooLong,
    Replay(RecordError),
}

/// What a bad value should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Mode,
    OneOf(Vec<String>),
    /// A whole number from the first to the second.
    Range(u32, u32),
    /// The Daily takes no seed.
    NoSeed,
    Score,
    /// Two numbers, such as `2-1`.
    Pair,
    Date,
    /// One of the values that only Simon writes, such as an id.
    AsWritten,
}

impl Link {
    /// Whether a link this long can be opened.
    pub fn fits(fragment: &str) -> bool {
        fragment.len() <= MAX_BYTES
    }
}
