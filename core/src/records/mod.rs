//! What outlives a game, in plain Rust: results, bests, settings, and their stored and shared forms.
//!
//! [`History`] answers questions about the games and players. [`Archive`] keeps it in step with storage.

mod duels;
mod exports;
mod games;
mod links;
mod players;
mod statistics;
mod storage;

#[cfg(test)]
pub mod tests;

pub use duels::{
    Arrival, Challenge, Duel, DuelGame, DuelResult, DuelState, Friend, MAX_DUELS, MAX_FRIENDS, MAX_MOVES,
    MAX_TALLY, Move, NoPoint, Position, Verdict,
};
pub use exports::{ImportError, Imported, MAX_IMPORT_BYTES, Received};
pub use games::{Entry, GameMeta, History, Id, Mark, Summary, UnfinishedGame};
pub use links::{Expected, Link, LinkProblem, NextGame};
pub use players::{MAX_NAME_CHARS, MAX_PLAYERS, Name, PICTURES, Placeholder, Player, PlayerError, PlayerId};
pub use statistics::{Best, Group, Meaning, Observation, Part, Point, Standing, Statistics, daily};
pub use storage::{Archive, Key, Settings, Skin, Storage, StorageError};
