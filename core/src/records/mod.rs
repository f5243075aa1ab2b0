//! What outlives a game, as plain data with pure rules: players, games, duels, friends and settings.
//!
//! [`Records`] holds them all and answers questions about them. A rule that alters something returns a
//! [`Change`], which `storage` commits. Nothing here reads or writes storage.

mod all;
mod csv;
mod duels;
pub(crate) mod fields;
mod friends;
mod games;
mod id;
mod import;
mod import_report;
mod players;
mod settings;
mod statistics;

#[cfg(test)]
pub mod tests;

pub use all::{Change, Key, Records};
pub(crate) use csv::FIRST_COLUMNS;
pub use duels::{
    Duel, DuelGame, DuelLink, DuelResult, DuelState, LinkMeaning, MAX_DUELS, MAX_MOVES, MAX_POINTS, Message,
    Move, NoPoint, Reply, Side, Tally, Verdict,
};
pub use friends::{Friend, MAX_FRIENDS};
pub use games::{Count, Counter, Entry, GameMeta, Lights, Mark, Seed, Summary, UnfinishedGame};
pub(crate) use id::hash;
pub use id::{Id, PlayerId};
pub use import_report::{Imported, ItemCounts, Received};
pub(crate) use players::NAME_TOO_LONG;
pub use players::{MAX_NAME_CHARS, MAX_PLAYER_IDS, MAX_PLAYERS, Name, PICTURES, Player, Seat};
pub use settings::{Settings, Skin};
pub use statistics::{Best, Group, Meaning, Point, Standing, Statistics, daily};
