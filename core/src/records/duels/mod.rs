//! Duels, which are played by sending links back and forth, and the friends whose Dailies came by link.
//!
//! Start with [`Duel`]. `arrival.rs` decides what a link means for the duels that a player has.

mod arrival;
mod challenge;
mod duel;
mod friends;
mod keeping;
mod position;
mod result;

pub use arrival::Arrival;
pub use challenge::{Challenge, DuelGame, MAX_MOVES, MAX_TALLY};
pub use duel::{Duel, DuelState, Move};
pub(crate) use friends::Friends;
pub use friends::{Friend, MAX_FRIENDS};
pub use keeping::MAX_DUELS;
pub use position::{NoPoint, Position, Verdict};
pub use result::DuelResult;
