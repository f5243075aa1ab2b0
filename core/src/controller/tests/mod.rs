//! The controller, tested in a simulated browser with storage in memory and a clock that the tests move.

mod browser;
mod duellist;
pub mod person;

mod bests;
mod by_ear;
mod daily;
mod drills;
mod duel_links;
mod duel_properties;
mod duels;
mod friends;
mod gamepad;
mod highlights;
mod leaving;
mod navigation;
mod notices;
mod party;
mod players;
mod practice;
mod properties;
mod quick;
mod random_steps;
mod reloading;
mod replays;
mod saving;
mod sounds;
mod starting;
mod tabs;
mod two_tabs;
