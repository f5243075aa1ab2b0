//! Everything that Simon decides, in plain Rust with native tests.
//!
//! This crate is internal to the app and is not published. Its items may change in any release.

pub mod controller;
pub mod game;
pub mod links;
mod older;
pub mod records;
pub mod storage;
pub mod text;
pub mod views;
