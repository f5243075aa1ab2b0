//! A paused game: what resuming will cost, and the ways to leave.

use super::controls::ButtonView;
use crate::controller::{Event, Stake, State};
use crate::game::{Growth, Prompt, SecondLook};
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
            (SecondLook::Assisted, Stake::DuelPoint) => t!("pause.assisted_duel"),
            (SecondLook::Assisted, _) if is_span => t!("pause.assisted_span"),
            (SecondLook::Assisted, Stake::Best) if state.rules().ranks() => t!("pause.assisted"),
            _ if is_span => t!("pause.again_span"),
            _ => t!("pause.again"),
        };
        Some(Self { note })
    }
}

pub(super) fn quit_button(state: &State) -> ButtonView {
    let label = if state.is_watching() { t!("pause.stop_watching") } else { t!("pause.quit") };
    ButtonView::new(label, "quit", Event::Quit)
}

/// Leads from a drill back to the mode that it came from.
pub(super) fn back_button(state: &State) -> Option<ButtonView> {
    let from = state.drill()?.from;
    Some(ButtonView::new(t!("drill.back", mode = modes::name(from.mode())), "back", Event::Choose(from)))
}
