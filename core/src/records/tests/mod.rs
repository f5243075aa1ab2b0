//! The records, tested against storage in memory.

pub mod support;
