//! What each screen says and offers, tested in the controller's simulated browser.

mod scenes;
pub mod support;

mod assists;
mod buttons;
mod counting;
mod daily;
mod dialogs;
mod duel_links;
mod duel_records;
mod duels;
mod meaning;
mod next_steps;
mod picker;
mod players;
mod remaking;
mod results;
mod scores;
mod screens;
mod sharing;
mod transfer;
mod walk;
