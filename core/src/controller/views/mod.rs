//! The view models: plain values that say what the page should show.
//!
//! They are divided by how often they change, so that a press leaves most of them equal. To put a new fact
//! on the screen, give one of them a field.

mod board;
mod duels;
mod page;
mod play;
mod sound;

use super::actions::Actions;
use super::result::GameResult;
use super::state::State;
use crate::game::{Deadlines, Prompt, Stage};
pub use board::{BoardView, HubIcon, PadView, Ring};
pub use duels::{DuelAction, DuelsButton, DuelsView, Rival, TableRow};
pub use page::{ModeChoice, PageView};
pub use play::{PlayView, SeatView};
pub use sound::SoundView;

#[derive(Clone, Debug, PartialEq)]
pub struct ViewModels {
    pub screen: Screen,
    pub board: BoardView,
    pub play: PlayView,
    pub result: Option<GameResult>,
    pub actions: Actions,
    pub page: PageView,
    pub sound: SoundView,
    pub deadlines: Deadlines,
    /// Rises when the stored games or players change.
    pub revision: u64,
}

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
    pub fn is_under_way(self) -> bool {
        !matches!(self, Self::Intro | Self::Result)
    }
}

impl ViewModels {
    pub fn of(state: &State) -> Self {
        let (view, page) = (state.view(), PageView::of(state));
        Self {
            screen: match view.stage {
                _ if state.result().is_some() => Screen::Result,
                Stage::Off | Stage::Idle => Screen::Intro,
                Stage::Paused => Screen::Paused,
                _ if view.prompt == Prompt::HandOver && !state.is_watching() => Screen::HandOver,
                _ => Screen::Playing,
            },
            board: BoardView::of(state, &view),
            play: PlayView::of(state, &view),
            result: state.result().cloned(),
            actions: state
                .result()
                .map(|result| Actions::of(result, page.is_daily_done, !state.duels.all.is_empty()))
                .unwrap_or_default(),
            page,
            deadlines: view.deadlines,
            revision: state.archive().revision(),
            sound: SoundView::of(state, view),
        }
    }
}
