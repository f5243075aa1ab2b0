//! The message files, and the words that decide something.

pub mod support;

mod keys;
mod languages;
mod names;
mod options;
mod speech;
mod translations;
