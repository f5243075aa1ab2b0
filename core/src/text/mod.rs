//! Every sentence that a player reads. The words are in `locales/`, and these files choose among them.

mod catalog;
pub mod duel;
pub mod import;
pub mod intro;
pub mod languages;
pub mod modes;
pub mod play;
pub mod problems;
pub mod result;
pub mod share;

pub use catalog::{Argument, DateStyle, Intl, Messages, date, number, sentences, t, translate, use_language};

#[cfg(test)]
pub mod tests;
