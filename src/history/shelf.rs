//! The storage that history needs, the keys it uses there, and how a value is versioned.

use super::id::GameId;
use super::json::{Field, Json};

/// Of every stored value and of the export.
pub(super) const VERSION: u32 = 1;
const PREFIX: &str = "simon:";

/// Text under keys: `localStorage` in the page, a map in the tests.
pub trait Shelf {
    fn keys(&self) -> Result<Vec<String>, Trouble>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Trouble>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Blocked,
    Full,
    Damaged,
    Newer,
}

impl Trouble {
    pub fn message(self) -> &'static str {
        match self {
            Self::Blocked => "This browser blocks storage, so scores last only until you close the page.",
            Self::Full => "Storage is full, so new scores cannot be saved. You can export them from Scores.",
            Self::Damaged => {
                "Some saved data is damaged. It has been left as it is, and the rest still counts."
            }
            Self::Newer => "Some saved data is from a newer version of Simon. It has been left as it is.",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A game under way.
    Run(GameId),
    /// A finished game's summary. Permanent.
    Game(GameId),
    /// A finished game's record. Evicted when room runs out.
    Replay(GameId),
    /// Slot 0, or a later one if those before it hold something unreadable.
    Settings(u32),
}

impl Key {
    pub fn parse(key: &str) -> Option<Self> {
        let key = key.strip_prefix(PREFIX)?;
        match key.split_once(':').unwrap_or((key, "0")) {
            ("run", id) => GameId::parse(id).map(Self::Run),
            ("game", id) => GameId::parse(id).map(Self::Game),
            ("replay", id) => GameId::parse(id).map(Self::Replay),
            ("settings", slot) => slot.parse().ok().map(Self::Settings),
            _ => None,
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Run(id) => [PREFIX, "run:", id.as_str()].concat(),
            Self::Game(id) => [PREFIX, "game:", id.as_str()].concat(),
            Self::Replay(id) => [PREFIX, "replay:", id.as_str()].concat(),
            Self::Settings(0) => [PREFIX, "settings"].concat(),
            Self::Settings(slot) => format!("{PREFIX}settings:{slot}"),
        }
    }
}

/// Other apps may share the origin, and their keys are none of ours.
pub(super) fn is_ours(key: &str) -> bool {
    key.starts_with(PREFIX)
}

/// A JSON object with its format's version under `v`.
pub(super) trait Stored: Field {
    /// Whether it is of [`VERSION`], and its values make sense.
    fn is_sound(&self) -> bool;

    fn read(text: &str) -> Result<Self, Trouble> {
        let json = Json::parse(text).map_err(|_| Trouble::Damaged)?;
        let trouble = if is_newer(&json) { Trouble::Newer } else { Trouble::Damaged };
        Self::from_json(&json).ok().filter(Self::is_sound).ok_or(trouble)
    }
}

pub(super) fn is_newer(json: &Json) -> bool {
    u32::from_json(json.member("v")).is_ok_and(|version| version > VERSION)
}

pub(super) fn json(value: &impl Field) -> String {
    value.to_json().to_string()
}
