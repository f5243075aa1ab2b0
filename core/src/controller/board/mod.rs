//! What is on the board, and the three kinds of event that change it: opening a mode or a link, starting a
//! game, and playing it.

mod by_ear;
mod early_start;
mod fingers;
mod highlight;
mod live_game;
mod opening;
mod playing;
mod starting;
mod state;

pub use fingers::{Source, is_bounce};
pub use highlight::Highlight;
pub use opening::OpenEvent;
pub use playing::{PlayEvent, Recall};
pub use starting::StartEvent;
pub use state::StartState;
pub(crate) use {highlight::Passed, state::BoardController};
