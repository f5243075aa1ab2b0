//! The view models: a plain struct for each screen and dialog, which says what the page should show.
//!
//! Each is made from the controller's state by its `of` function, with its sentences finished and its
//! buttons holding the events that they send. A sentence that only one view needs is chosen in that view's
//! file: a result's are in `result/words.rs`.
//!
//! [`BoardView`], [`PlayView`] and [`SoundView`] are remade after every event. The others are left alone by
//! an event that changes only lights, unless the [`Outline`] has changed.

mod actions;
mod app;
mod board;
mod controls;
mod daily;
mod duel_link;
mod duels;
mod header;
mod help;
mod intro;
mod notices;
mod pause;
mod picker;
mod plate;
mod play;
mod players;
mod result;
mod scores;
mod screen;
mod seats;
mod settings;
mod share;
mod sound;
mod transfer;

#[cfg(test)]
pub mod tests;

pub use {
    actions::*, app::*, board::*, controls::*, daily::*, duels::*, header::*, help::*, intro::*, notices::*,
    pause::*, picker::*, plate::*, play::*, players::*, result::*, scores::*, screen::*, seats::*,
    settings::*, share::*, sound::*, transfer::*,
};
