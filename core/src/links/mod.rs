//! Links to a mode, a task, a duel, a friend's Daily or a replay. `docs/data.md` lists their fields.

mod fields;
mod link;
mod reading;
mod writing;

#[cfg(test)]
mod tests;

pub use fields::find_fragment;
pub use link::{Expected, Link, LinkProblem, NextGame};
