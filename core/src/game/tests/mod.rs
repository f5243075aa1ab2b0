//! The rules, tested on virtual time.

pub mod driver;
pub mod player;

mod aids;
mod classic;
mod encore;
mod flashing;
mod goal_and_leap;
mod original;
mod party;
mod pausing;
mod practice;
mod presses;
mod properties;
mod records;
mod replays;
mod restarting;
mod span;
mod twists;
