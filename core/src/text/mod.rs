//! Looks up the words in `locales/`, and makes the sentences that several views share from plain facts.
//!
//! A sentence that only one view needs is chosen in that view's file, in `views/`.

mod catalog;
pub mod duel;
pub mod import;
pub mod languages;
pub mod modes;
pub mod problems;
pub mod result;

pub use catalog::{
    Argument, DateStyle, Intl, Messages, date, dotted, number, sentences, speech, t, translate, use_language,
};

#[cfg(test)]
pub mod tests;
