//! What each screen says and offers, tested in the controller's simulated browser.

pub mod support;

mod buttons;
mod dialogs;
mod duels;
mod remaking;
mod results;
mod screens;
mod sharing;
