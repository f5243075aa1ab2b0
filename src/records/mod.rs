//! What outlives a game, in plain Rust: results, bests, settings, and their stored and shared forms.
//!
//! [`History`] answers questions about the games and players. [`Archive`] keeps it in step with storage.

mod archive;
mod bests;
mod csv;
pub mod daily;
mod duel;
mod duel_result;
mod encoding;
mod export;
mod history;
mod id;
mod import;
mod link;
mod link_fields;
mod meta;
mod name;
mod number;
mod player;
mod progress;
mod recall;
mod roster;
mod settings;
mod short_list;
mod statistics;
mod storage;
mod summary;
mod unfinished;
mod writer;

#[cfg(test)]
pub mod tests;

pub use archive::Archive;
pub use bests::{Best, Standing};
pub use duel::{Challenge, Duel, Rematch};
pub use duel_result::{DuelResult, NoPoint, Verdict};
pub use export::{ImportError, MAX_IMPORT_BYTES};
pub use history::{Entry, History};
pub use id::Id;
pub use import::Imported;
pub use link::{Expected, Link, LinkProblem, NextGame};
pub use meta::GameMeta;
pub use name::{MAX_NAME_CHARS, Name};
pub use player::{MAX_PLAYERS, PICTURES, Player, PlayerError, PlayerId};
pub use progress::{Observation, Part, Progress};
pub use settings::{Settings, Skin};
pub use statistics::{Group, Statistics};
pub use storage::{Key, Storage, StorageError};
pub use summary::{Mark, Summary};
pub use unfinished::UnfinishedGame;
