//! The people who share a device.

mod changes;
mod completing;
mod name;
mod numbers;
mod player;
mod roster;

pub use name::{MAX_NAME_CHARS, Name};
pub use player::{MAX_PLAYERS, PICTURES, Player, Seat};
pub(super) use roster::Roster;
