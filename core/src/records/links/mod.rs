//! Links to a mode, a challenge or a replay.

mod fields;
mod link;

pub use link::{Expected, Link, LinkProblem, NextGame};
