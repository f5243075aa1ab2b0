//! A paused game: what resuming will cost, and the ways to leave.

use super::controls::ButtonView;
use crate::controller::{OpenEvent, PlayEvent, Stake, State};
use crate::game::{Growth, Prompt, SecondLook};
use crate::links::NextGame;
use crate::text::{modes, t};

#[derive(Clone, Debug, PartialEq)]
pub struct PauseView {
    /// What resuming does to the round. Empty where the game simply goes on.
    pub note: String,
}

impl PauseView {
    pub(super) fn of(state: &State, prompt: Prompt) -> Option<Self> {
        let Prompt::Paused(second_look) = prompt else { return None };
        let is_span = state.rules().growth == Growth::Staircase;
        let note = match (second_look, state.stake()) {
            _ if state.is_watching() => String::new(),
            (SecondLook::NotNeeded, _) => String::new(),
            (SecondLook::Assisted, Stake::DuelPoint) if !state.with_assists() => t!("pause.assisted_duel"),
            (SecondLook::Assisted, _) if is_span && !state.with_assists() => t!("pause.assisted_span"),
            (SecondLook::Assisted, Stake::Best) if state.rules().ranks() && !state.with_assists() => {
                t!("pause.assisted")
            }
            _ if is_span => t!("pause.again_span"),
            _ => t!("pause.again"),
        };
        Some(Self { note })
    }
}

pub(super) fn quit_button(state: &State) -> ButtonView {
    let label = if state.is_watching() { t!("pause.stop_watching") } else { t!("pause.quit") };
    ButtonView::new(label, "quit", PlayEvent::Quit)
}

/// Leads from a drill back to the mode or the duel that it came from.
pub(super) fn back_button(state: &State) -> Option<ButtonView> {
    let from = state.board.drill()?.from;
    let label = match state.board.link().next {
        NextGame::Duel(_) => t!("drill.back_to_duel"),
        _ if from.is_quick() => t!("drill.back", mode = t!("picker.quick")),
        _ => t!("drill.back", mode = modes::name(from.mode())),
    };
    Some(ButtonView::new(label, "back", OpenEvent::Back))
}
