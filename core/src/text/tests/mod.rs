//! The message files, and the words that decide something.

pub mod support;

mod duels;
mod keys;
mod languages;
mod names;
mod options;
mod results;
mod sharing;
mod speech;
mod translations;
