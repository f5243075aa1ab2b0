//! Which screen is up, and when its view models have to be remade.

use chrono::NaiveDate;

use crate::controller::{Event, Notice, State};
use crate::game::{Prompt, Stage, Variant};
use crate::records::PlayerId;

/// What stands round the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Intro,
    Playing,
    /// Party is waiting for the next player to press Ready.
    HandOver,
    Paused,
    Result,
}

impl Screen {
    pub fn of(state: &State) -> Self {
        if state.result().is_some() {
            return Self::Result;
        }
        let view = state.view();
        match view.stage {
            Stage::Off | Stage::Idle => Self::Intro,
            Stage::Paused => Self::Paused,
            _ if view.prompt == Prompt::HandOver && !state.is_watching() => Self::HandOver,
            _ => Self::Playing,
        }
    }

    pub fn is_under_way(self) -> bool {
        !matches!(self, Self::Intro | Self::Result)
    }
}

/// Whose games are shown, in which mode and as of when. Scores depends on nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject {
    pub player: PlayerId,
    variant: Variant,
    today: NaiveDate,
    /// Rises when the stored games, players, duels or friends change.
    revision: u64,
}

/// What the passing of time, a press or a save can change beyond the running game.
#[derive(Debug, PartialEq)]
pub struct Outline {
    pub screen: Screen,
    pub subject: Subject,
    notices: Vec<Notice>,
}

impl Outline {
    pub fn of(state: &State) -> Self {
        let subject = Subject {
            player: state.player().id,
            variant: state.variant(),
            today: state.today(),
            revision: state.archive().revision(),
        };
        Self { screen: Screen::of(state), subject, notices: state.notices() }
    }

    /// Whether `event` is one of those that come many times a second during a game.
    pub fn changes_only_lights(&self, event: &Event) -> bool {
        let is_gamepad_in_game = matches!(event, Event::GamepadButton(_)) && self.screen == Screen::Playing;
        event.changes_lights() || *event == Event::Save || is_gamepad_in_game
    }
}
