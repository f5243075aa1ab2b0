//! The picture in the middle of the board, which says without words what to do.

use crate::components::widgets::icons;
use crate::game::{Prompt, Rules};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    /// START, or the countdown, is showing.
    None,
    Watch,
    Listen,
    Turn,
    Add,
    Correct,
    Miss,
    HandOver,
    Paused,
}

impl Cue {
    pub fn of(prompt: Prompt, rules: &Rules) -> Self {
        match prompt {
            Prompt::Watch if rules.by_ear => Self::Listen,
            Prompt::Watch | Prompt::PadsMoving | Prompt::GetReady => Self::Watch,
            Prompt::Repeat => Self::Turn,
            Prompt::AddOne => Self::Add,
            Prompt::Correct => Self::Correct,
            Prompt::Missed(_) | Prompt::AfterMiss(_) => Self::Miss,
            Prompt::HandOver => Self::HandOver,
            Prompt::Paused(_) if !rules.restartable() => Self::Paused,
            _ => Self::None,
        }
    }

    pub fn name(self) -> &'static str {
        ["none", "watch", "listen", "turn", "add", "correct", "miss", "hand-over", "paused"][self as usize]
    }

    pub fn icon(self) -> &'static str {
        [
            "",
            icons::EYE,
            icons::EAR,
            icons::HAND,
            icons::PLUS,
            icons::TICK,
            icons::CLOSE,
            icons::PEOPLE,
            icons::PAUSE,
        ][self as usize]
    }
}
