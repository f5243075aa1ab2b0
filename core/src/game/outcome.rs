//! How a game, or one attempt at a round, can end.

use serde::{Deserialize, Serialize};

use super::pad::Pad;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    /// The game was quit, a Party was drawn, or Span reached its last trial.
    Ended,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        ["won", "lost", "ended"][self as usize]
    }
}

/// A wrong pad or a timeout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// `None` when any pad would have done.
    pub due: Option<Pad>,
    /// `None` when time ran out.
    pub pressed: Option<Pad>,
}

impl Slip {
    /// The pad to blame: the one pressed wrongly, or else the one that was due.
    pub fn culprit(self) -> Option<Pad> {
        self.pressed.or(self.due)
    }
}

/// What it will cost to resume a paused game, which shows an interrupted round again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondLook {
    /// No round was interrupted.
    NotNeeded,
    Free,
    /// The game will count as assisted.
    Assisted,
}
