//! Converts what releases 1 to 3 stored, exported or linked, as it is read. Nothing else knows their formats.
//!
//! Each of their JSON values has `"v":1`. [`convert`] reshapes one value by itself. [`complete`] then works
//! out what takes several, such as whose a game is that names nobody.

mod completing;
mod duels;
mod json;
mod links;
mod values;

#[cfg(test)]
mod tests;

pub use completing::complete;
pub use duels::{REMOVED_DUEL, removed_duel};
pub use links::{DIGITS, is_cut_short};
pub use values::{EXTRAS_KEY, VERSION, convert, player_in_settings, with_extras};
