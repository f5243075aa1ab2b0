//! History, tested against storage in memory.

mod support;

mod bests;
mod dates;
mod fixtures;
mod formats;
mod importing;
mod json;
mod links;
mod room;
mod sharing;
mod statistics;
mod storage;
