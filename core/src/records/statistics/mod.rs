//! Bests, streaks and progress. All are worked out from the games, and none is stored.

mod bests;
pub mod daily;
mod meaning;
pub(super) mod progress;
mod recall;
mod scores;

pub use bests::{Best, Standing};
pub use meaning::Meaning;
pub use progress::Point;
pub use scores::{Group, Statistics};
