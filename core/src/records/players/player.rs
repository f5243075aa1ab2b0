//! The people who share a device.

use serde::{Deserialize, Serialize};

use super::name::Name;
use crate::game::{Aids, Mode, Variant};
use crate::records::Id;
use crate::records::storage::{Stored, VERSION, require, whole};

pub const MAX_PLAYERS: usize = 40;
/// A player keeps the ids of this many of those who were last merged into them.
pub(super) const MAX_MERGED: usize = 100;

/// A player's picture is stored as a position in this list, so the order is fixed.
pub const PICTURES: [&str; MAX_PLAYERS] = [
    "🦊", "🐼", "🐸", "🦉", "🐯", "🐙", "🐰", "🐧", "🦁", "🐢", "🐶", "🐱", "🐵", "🐨", "🐷", "🐮", "🐭",
    "🐻", "🐔", "🦄", "🐝", "🦋", "🐞", "🐌", "🐳", "🐬", "🦀", "🐠", "🦖", "🐘", "🦒", "🦓", "🦔", "🦜",
    "🚀", "🚂", "🌈", "🌻", "🍓", "🎈",
];

/// Whose game it is. The first player's games name nobody, like those stored before there were players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(Option<Id>);

impl PlayerId {
    pub const FIRST: Self = Self(None);

    pub fn is_first(&self) -> bool {
        *self == Self::FIRST
    }
}

/// Why a player cannot be added or renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerError {
    NoName,
    NameTaken,
    NameTooLong,
    TooMany,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    #[serde(deserialize_with = "whole")]
    v: u32,
    /// Names the storage key, and tells the first players of two devices apart in an import.
    pub(crate) uid: Id,
    pub(crate) first: bool,
    pub name: Name,
    /// A position in [`PICTURES`].
    #[serde(deserialize_with = "whole")]
    pub picture: usize,
    pub aids: Aids,
    /// The options last used in each mode, with the mode last played at the end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) modes: Vec<Variant>,
    /// The `uid` of each player who was merged into this one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) merged: Vec<Id>,
}

impl Player {
    pub fn new(uid: Id, name: Name, picture: usize) -> Self {
        Self {
            v: VERSION,
            uid,
            first: false,
            name,
            picture,
            aids: Aids::default(),
            modes: Vec::new(),
            merged: Vec::new(),
        }
    }

    /// A device's first player is stored once there is something to keep, because loading never writes.
    pub(crate) fn is_stored(&self) -> bool {
        self.uid != Id::NONE
    }

    pub fn id(&self) -> PlayerId {
        PlayerId((!self.first).then_some(self.uid))
    }
}

impl Stored for Player {
    fn validate(&self) -> Result<(), &'static str> {
        require("v", self.v == VERSION)?;
        require("uid", self.is_stored())?;
        require("modes", self.modes.len() <= Mode::ALL.len())?;
        require("merged", self.merged.len() <= MAX_MERGED)?;
        require("picture", self.picture < PICTURES.len())
    }
}
