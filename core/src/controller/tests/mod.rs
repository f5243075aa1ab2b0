//! The controller, tested in a simulated browser with storage in memory and a clock that the tests move.

mod browser;
mod duellist;
pub mod person;

mod bests;
mod by_ear;
mod daily;
mod double_taps;
mod drills;
mod duel_links;
mod duels;
mod friends;
mod gamepad;
mod group_chat;
mod highlights;
mod importing;
mod leaving;
mod merging;
mod navigation;
mod notices;
mod party;
mod players;
mod properties;
mod quick;
mod random_steps;
mod reloading;
mod replays;
mod saving;
mod sounds;
mod starting;
mod tabs;
mod tasks;
mod two_tabs;
