//! Converts what releases 1 to 3 stored, exported or linked, as it is read. Nothing else knows their formats:
//! `storage` and `links` hand whatever they read to the functions here, and get today's format back.
//!
//! Each JSON value of those releases has `"v":1`. [`convert`] reshapes one value by itself. [`complete`] then
//! works out what takes several, such as whose a game is that names nobody.

mod completing;
mod duels;
mod duels_from_games;
mod json;
mod links;
mod settings;
mod values;

#[cfg(test)]
mod tests;

pub use completing::{Clues, awaits_completion, complete};
pub use duels_from_games::removal_marker;
pub use links::is_cut_short;
pub use settings::convert_settings;
pub use values::{Converted, convert, converts};
