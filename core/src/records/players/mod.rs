//! The people who share a device.

mod changes;
mod completing;
mod name;
mod numbers;
mod player;
mod roster;

pub(crate) use name::NAME_TOO_LONG;
pub use name::{MAX_NAME_CHARS, Name};
pub use player::{MAX_PLAYERS, PICTURES, Player, Seat};
pub use roster::MAX_PLAYER_IDS;
pub(super) use roster::Roster;
