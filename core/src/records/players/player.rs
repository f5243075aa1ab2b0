//! One of the people who share a device, and a seat in a Party.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::name::Name;
use crate::game::{Aids, Mode, Variant};
use crate::records::fields::{Version, is_default, whole};
use crate::records::id::PlayerId;

/// The most players on one device. Those who were merged into another do not count.
pub const MAX_PLAYERS: usize = 40;

/// A player's picture is stored as a position in this list, so the order is fixed.
pub const PICTURES: [&str; MAX_PLAYERS] = [
    "🦊", "🐼", "🐸", "🦉", "🐯", "🐙", "🐰", "🐧", "🦁", "🐢", "🐶", "🐱", "🐵", "🐨", "🐷", "🐮", "🐭",
    "🐻", "🐔", "🦄", "🐝", "🦋", "🐞", "🐌", "🐳", "🐬", "🦀", "🐠", "🦖", "🐘", "🦒", "🦓", "🦔", "🦜",
    "🚀", "🚂", "🌈", "🌻", "🍓", "🎈",
];

/// `docs/data.md` describes each field.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub(crate) v: Version,
    pub id: PlayerId,
    /// The device made this player by itself, before anybody was added.
    pub(crate) first: bool,
    /// Empty unless somebody typed it.
    pub name: Name,
    /// A position in [`PICTURES`].
    #[serde(deserialize_with = "whole")]
    pub picture: usize,
    /// The 2 of "Player 2", which is shown while they have no name. 0 if they have never needed one.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "whole")]
    pub(crate) number: u32,
    pub aids: Aids,
    #[serde(default)]
    pub ignores_double_taps: bool,
    /// The options last used in each mode, with the mode last played at the end.
    #[serde(default)]
    pub(crate) modes: Vec<Variant>,
    /// This player is now that one. Their games and duels still name this one, so the merge can be undone.
    pub(crate) merged_into: Option<PlayerId>,
    /// That player took this one's name with the merge, and gives it back when they are separated.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) lent_name: bool,
    /// The same for the assists.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) lent_assists: bool,
    /// Other ids that games of this player may name. They have no player of their own, so cannot be separated.
    #[serde(default)]
    pub(crate) former_ids: Vec<PlayerId>,
}

impl Player {
    /// The player that a device starts with.
    pub fn first(id: PlayerId) -> Self {
        Self { id, first: true, ..Self::default() }
    }

    /// The player's emoji. Storage and imports refuse a player whose `picture` is past the end of the list.
    pub fn picture(&self) -> &'static str {
        PICTURES[self.picture]
    }

    /// The aids, and whether double taps are ignored.
    pub(super) fn assists(&self) -> (Aids, bool) {
        (self.aids, self.ignores_double_taps)
    }

    /// The variant that they played last, or Classic if there is none.
    pub fn last_played(&self) -> Variant {
        self.modes.last().copied().unwrap_or_default()
    }

    /// `mode` with the options that the player last used in it. `None` if they have never chosen it.
    pub fn remembered(&self, mode: Mode) -> Option<Variant> {
        self.modes.iter().copied().find(|variant| variant.mode() == mode)
    }

    /// Makes `variant` the mode last played.
    pub fn remember(&mut self, variant: Variant) {
        self.modes.retain(|other| other.mode() != variant.mode());
        self.modes.push(variant);
    }
}

/// Who sits in one of Party's seats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// With their name at the time, which is shown if they are removed.
    Player(PlayerId, Name),
    Guest(Name),
}

impl Default for Seat {
    fn default() -> Self {
        Self::Guest(Name::default())
    }
}

impl Seat {
    /// The seat of a player of this device.
    pub fn of(player: &Player) -> Self {
        Self::Player(player.id, player.name.clone())
    }

    /// `None` for a guest.
    pub fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Player(id, _) => Some(*id),
            Self::Guest(_) => None,
        }
    }

    /// The name when the seat was taken.
    pub fn name(&self) -> &Name {
        let (Self::Player(_, name) | Self::Guest(name)) = self;
        name
    }
}
