//! One file for each browser API. None knows the game, and none panics when its API is missing.

pub mod audio;
pub mod canvas;
pub mod clock;
pub mod dialog;
pub mod files;
pub mod gamepad;
pub mod keyboard;
pub mod location;
mod optional;
pub mod page;
pub mod random;
pub mod share;
pub mod storage;
pub mod vibration;
pub mod worker;
