//! The storage that the records need, the keys they use there, and how a stored value is versioned.

use std::fmt;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::number::whole;
use crate::records::Id;

/// The version of every stored value and of the export.
pub(crate) const VERSION: u32 = 1;
/// Other apps may share the origin. Only keys that begin with this are Simon's.
pub(super) const PREFIX: &str = "simon:";

/// Text under keys: `localStorage` in the page, a map in the tests.
pub trait Storage {
    fn keys(&self) -> Result<Vec<String>, StorageError>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
    Damaged,
    /// A later release wrote the value.
    Newer,
}

/// The order of the variants is the order in which they are loaded, and in which failed writes are retried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Player(Id),
    /// A finished game's summary, which is permanent.
    Game(Id),
    Unfinished(Id),
    Duel(Id),
    /// The results of friends' Dailies.
    Friends,
    /// Slot 0, or a later one if those before it hold something unreadable.
    Settings(u32),
    /// Some settings, as release 2 kept them for release 1. This key is read, and never written.
    Extras,
    /// A finished game's record, which is evicted when room runs out.
    Replay(Id),
}

impl Key {
    pub fn parse(key: &str) -> Option<Self> {
        let key = key.strip_prefix(PREFIX)?;
        match key.split_once(':').unwrap_or((key, "0")) {
            ("player", id) => Id::parse(id).map(Self::Player),
            ("game", id) => Id::parse(id).map(Self::Game),
            ("run", id) => Id::parse(id).map(Self::Unfinished),
            ("duel", id) => Id::parse(id).map(Self::Duel),
            ("friends", "0") => Some(Self::Friends),
            ("settings", slot) => slot.parse().ok().map(Self::Settings),
            ("extras", "0") => Some(Self::Extras),
            ("replay", id) => Id::parse(id).map(Self::Replay),
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player(id) => write!(out, "{PREFIX}player:{id}"),
            Self::Game(id) => write!(out, "{PREFIX}game:{id}"),
            Self::Unfinished(id) => write!(out, "{PREFIX}run:{id}"),
            Self::Duel(id) => write!(out, "{PREFIX}duel:{id}"),
            Self::Friends => write!(out, "{PREFIX}friends"),
            Self::Settings(0) => write!(out, "{PREFIX}settings"),
            Self::Settings(slot) => write!(out, "{PREFIX}settings:{slot}"),
            Self::Extras => write!(out, "{PREFIX}extras"),
            Self::Replay(id) => write!(out, "{PREFIX}replay:{id}"),
        }
    }
}

/// A JSON object with its format's version under `v`.
pub(crate) trait Stored: DeserializeOwned {
    /// Fails with the name of the first field whose value makes no sense.
    fn validate(&self) -> Result<(), &'static str>;

    fn read(text: &str) -> Result<Self, StorageError> {
        let value = from_json::<Self>(text).ok().filter(|value| value.validate().is_ok());
        value.ok_or_else(|| if is_newer(text) { StorageError::Newer } else { StorageError::Damaged })
    }
}

/// One step of [`Stored::validate`].
pub(crate) fn require(field: &'static str, is_valid: bool) -> Result<(), &'static str> {
    if is_valid { Ok(()) } else { Err(field) }
}

pub(crate) fn is_newer(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        #[serde(deserialize_with = "whole")]
        v: u32,
    }
    serde_json::from_str(json).is_ok_and(|Versioned { v }| v > VERSION)
}

/// For `#[serde(skip_serializing_if)]`.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the stored types have only strings as keys")
}

pub(crate) struct JsonError {
    /// Of the field that cannot be read, such as `games[3].summary.score`.
    pub path: String,
    pub message: String,
}

pub(crate) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, JsonError> {
    let json = &mut serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut *json)
        .map_err(|error| JsonError::new(error.path().to_string(), error.inner()))?;
    json.end().map(|()| value).map_err(|error| JsonError::new(String::new(), &error))
}

impl JsonError {
    /// For a missing field, serde gives the path of its parent and names the field only in the message.
    fn new(path: String, error: &serde_json::Error) -> Self {
        let message = error.to_string();
        let path = match message.strip_prefix("missing field `").and_then(|rest| rest.split_once('`')) {
            Some((field, _)) if path == "." => field.to_owned(),
            Some((field, _)) => format!("{path}.{field}"),
            None => path,
        };
        Self { path, message }
    }
}
