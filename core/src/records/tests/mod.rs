//! The records, tested against storage in memory.

pub mod duellist;
pub mod strategies;
pub mod support;

mod assists;
mod bests;
mod csv;
mod daily;
mod duels;
mod friends;
mod golden;
mod link_meaning;
mod meaning;
mod merging;
mod names;
mod players;
mod progress;
mod statistics;
