//! One file for each browser API. None panics when its API is missing.

pub mod audio;
pub mod audio_session;
pub mod canvas;
pub mod clock;
pub mod files;
pub mod focus;
pub mod gamepad;
pub mod history;
pub mod intl;
pub mod ios;
pub mod keyboard;
pub mod page;
pub mod persistence;
pub mod share;
pub mod shell;
pub mod storage;
mod support;
pub mod taps;
pub mod vibration;
pub mod wake_lock;
pub mod worker;
