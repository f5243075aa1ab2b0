//! Duels, which are played by sending links back and forth.

mod duel;
mod result;

pub use duel::{Challenge, Duel, Rematch};
pub use result::{DuelResult, NoPoint, Verdict};
