//! The people who share a device.

mod last_played;
mod name;
mod player;
mod roster;
mod seats;

pub use name::{MAX_NAME_CHARS, Name};
pub use player::{MAX_PLAYERS, PICTURES, Player, PlayerError, PlayerId};
pub use roster::Placeholder;
pub(crate) use seats::Renaming;
