//! Links to a mode, a challenge, a friend's Daily or a replay.

mod fields;
mod link;
mod reading;
mod writing;

pub use link::{Expected, Link, LinkProblem, NextGame};
