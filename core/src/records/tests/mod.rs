//! The records, tested against storage in memory.

pub mod support;

mod bests;
mod csv;
mod daily;
mod devices;
mod duels;
mod fixtures;
mod formats;
mod importing;
mod links;
mod matching;
mod names;
mod players;
mod progress;
mod room;
mod statistics;
mod storage;
