//! Every decision above the rules of one game, in plain Rust: which game is on the board, and when it is
//! started, saved, restored or given up to another tab.
//!
//! The [`Controller`] is told what happened, as an [`Event`], and answers with the [`Command`]s that the
//! browser should carry out. Afterwards the view models in `views` say what the page should show.
//!
//! To follow an event, start in `dispatch.rs`.

mod autosave;
mod by_ear;
mod dispatch;
mod duels;
mod event;
mod gamepad;
mod highlight;
mod history_cache;
mod navigation;
mod new_game;
mod notices;
mod opening;
mod players;
mod playing;
mod result;
mod seating;
mod session;
mod sharing;
mod state;
mod stored_data;

#[cfg(test)]
pub mod tests;

pub use dispatch::Controller;
pub use event::{Audio, Command, Dialog, Event, FocusMove, HistoryChange, Now, Recall, Source};
pub use gamepad::{GAMEPAD_ARROWS, GamepadButtons};
pub use highlight::Highlight;
pub use notices::Notice;
pub use players::Naming;
pub use result::{GameDetails, GameResult, Origin};
pub use seating::SeatedPlayer;
pub use session::StartState;
pub use sharing::Sharing;
pub use state::{Stake, State};
pub use stored_data::DataStatus;
