//! Links to a mode, a task, a duel, a friend's Daily or a replay. `docs/data.md` lists their fields.

mod fields;
mod finding;
mod link;
mod reading;
mod writing;

#[cfg(test)]
mod tests;

pub use finding::find_links;
pub use link::{Expected, Link, LinkProblem, NextGame};
