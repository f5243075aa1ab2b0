//! The picture in the middle of the board, which says without words what to do.

use simon_core::game::{Prompt, Rules};

use crate::components::widgets::icons;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HubIcon {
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

impl HubIcon {
    pub fn of(prompt: Prompt, rules: &Rules, is_watching: bool) -> Self {
        match prompt {
            // Where START would end the game, nothing may hide it.
            _ if rules.restartable() && !is_watching => Self::None,
            Prompt::Repeat | Prompt::AddOne | Prompt::HandOver if is_watching => Self::Watch,
            Prompt::Watch if rules.by_ear => Self::Listen,
            Prompt::Watch | Prompt::PadsMoving | Prompt::GetReady => Self::Watch,
            Prompt::Repeat => Self::Turn,
            Prompt::AddOne => Self::Add,
            Prompt::Correct => Self::Correct,
            Prompt::Missed(_) | Prompt::AfterMiss(_) => Self::Miss,
            Prompt::HandOver => Self::HandOver,
            Prompt::Paused(_) => Self::Paused,
            _ => Self::None,
        }
    }

    /// The board's `data-cue`, and the icon's path.
    pub fn name_and_path(self) -> (&'static str, &'static str) {
        match self {
            Self::None => ("none", ""),
            Self::Watch => ("watch", icons::EYE),
            Self::Listen => ("listen", icons::EAR),
            Self::Turn => ("turn", icons::HAND),
            Self::Add => ("add", icons::PLUS),
            Self::Correct => ("correct", icons::TICK),
            Self::Miss => ("miss", icons::CLOSE),
            Self::HandOver => ("hand-over", icons::PEOPLE),
            Self::Paused => ("paused", icons::PAUSE),
        }
    }
}
