//! The people who share a device.

mod name;
mod player;
mod roster;

pub use name::{MAX_NAME_CHARS, Name};
pub use player::{MAX_PLAYERS, PICTURES, Player, Seat};
