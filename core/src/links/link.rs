//! What a URL fragment opens, and what can be wrong with it.

use crate::game::{Record, RecordError, Variant};
use crate::records::{DuelLink, Friend, Name};

const MAX_BYTES: usize = 64 * 1024;

/// What START will begin.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum NextGame {
    #[default]
    Fresh,
    Seed(u32),
    Duel(Box<DuelLink>),
    /// With the names in Party's seats.
    Replay(Record, Vec<Name>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// `None` when the link does not choose.
    pub variant: Option<Variant>,
    pub next: NextGame,
    /// The sender's result, in a link to the Daily.
    pub friend: Option<Friend>,
    /// The rest of the link holds in spite of these.
    pub problems: Vec<LinkProblem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkProblem {
    TooLong,
    /// `field` quotes the key and the value.
    BadValue {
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
