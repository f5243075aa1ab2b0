//! Duels, which two people play by sending links back and forth.
//!
//! Read `link.rs` (what is sent), `duel.rs` (what each side keeps) and `meaning.rs` (what a link that
//! arrives does to a player's duels), in that order.

mod duel;
mod game;
mod link;
mod lists;
mod meaning;
mod result;
mod tally;

pub use duel::{Duel, DuelState, MAX_DUELS};
pub use game::DuelGame;
pub use link::{DuelLink, MAX_MOVES, Message, Move, Reply, Side};
pub use meaning::LinkMeaning;
pub use result::DuelResult;
pub use tally::{MAX_POINTS, NoPoint, Tally, Verdict};
