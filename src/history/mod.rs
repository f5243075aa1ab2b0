//! What outlives a game, in plain Rust: results, bests, settings, and their stored and shared forms.

mod archive;
mod csv;
mod day;
mod export;
mod id;
mod json;
mod link;
mod name;
mod settings;
mod share;
mod shelf;
mod statistics;
mod summary;
mod text;

#[cfg(test)]
mod tests;

pub use archive::{Archive, Entry};
pub use day::Day;
pub use export::{ImportError, MOST_IMPORT_BYTES};
pub use id::GameId;
pub use link::{Challenge, Link, Offer};
pub use name::{LONGEST_NAME, tidy_name};
pub use settings::{Settings, Skin};
pub use share::{count, share_text};
pub use shelf::{Key, Shelf, Trouble};
pub use statistics::{Reach, Statistics};
pub use summary::{Mark, Run, Summary, Ticket};
