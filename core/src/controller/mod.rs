//! Every decision above the rules of one game, in plain Rust: which game is on the board, and when it is
//! started, saved, restored or given up to another tab.
//!
//! The [`Controller`] is told what happened, as an [`Event`], and answers with the [`Command`]s that the
//! browser should carry out. Afterwards its [`State`] says what the page should show.
//!
//! To follow an event, start in `dispatch.rs`.

mod autosave;
mod board;
mod by_ear;
mod dispatch;
mod event;
mod highlight;
mod navigation;
mod new_game;
mod notices;
mod opening;
mod overview;
mod players;
mod playing;
mod result;
mod seating;
mod state;
mod stored_data;

#[cfg(test)]
pub mod tests;

pub use dispatch::Controller;
pub use event::{Audio, Command, Dialog, Event, Now, Recall, Source};
pub use highlight::Highlight;
pub use notices::Notice;
pub use result::{GameDetails, GameResult, Origin};
pub use seating::SeatedPlayer;
pub use state::{Stake, State};
