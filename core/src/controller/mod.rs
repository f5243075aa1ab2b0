//! Every decision above the rules of one game, in plain Rust: which game is on the board, who is playing,
//! and which dialog is open.
//!
//! The [`Controller`] is told what happened, as an [`Event`], and answers with the [`Command`]s that the
//! browser should carry out. It is made of parts, each with its own state and its own enum of events.
//!
//! To follow an event, start in `dispatch.rs`.

mod board;
mod cache;
mod context;
mod data;
mod dispatch;
mod duels;
mod event;
mod gamepad;
mod navigation;
mod next_task;
mod notices;
mod paste;
mod picker;
mod players;
mod result;
mod seating;
mod sharing;
mod state;

#[cfg(test)]
pub mod tests;

pub use board::{Highlight, OpenEvent, PlayEvent, Recall, Source, StartEvent, StartState, is_bounce};
pub use context::{Audio, Now};
pub use data::{DataEvent, DataStatus};
pub use dispatch::Controller;
pub use duels::DuelEvent;
pub use event::{Command, Event, FocusMove};
pub use gamepad::{GAMEPAD_ARROWS, GamepadButtons, is_gamepad_shortcut};
pub use navigation::{Dialog, HistoryChange, NavigationEvent};
pub use next_task::NextTask;
pub use notices::{Notice, NoticeEvent};
pub(crate) use picker::Draft;
pub use picker::PickerEvent;
pub use players::{PlayerError, PlayerEvent};
pub use result::{GameDetails, GameResult, Origin};
pub use seating::SeatedPlayer;
pub use sharing::Sharing;
pub use state::{Stake, State};
