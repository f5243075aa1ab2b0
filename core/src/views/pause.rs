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
    /// `None` unless the game is paused.
    pub(super) fn of(state: &State, prompt: Prompt) -> Option<Self> {
        let Prompt::Paused(second_look) = prompt else { return None };
        Some(Self { note: note(state, second_look) })
    }
}

/// Warns if resuming will cost the player something, and otherwise says that the round starts again.
/// `second_look` is whether a round was interrupted, and whether seeing it again would be an assist.
fn note(state: &State, second_look: SecondLook) -> String {
    if state.is_watching() || second_look == SecondLook::NotNeeded {
        return String::new();
    }
    let is_span = state.rules().growth == Growth::Staircase;
    // A player who has assists on loses nothing by one more, since their assisted games count.
    if second_look == SecondLook::Assisted && !state.with_assists() {
        if state.stake() == Stake::DuelPoint {
            return t!("pause.assisted_duel");
        }
        if is_span {
            return t!("pause.assisted_span");
        }
        if state.stake() == Stake::Best && state.rules().ranks() {
            return t!("pause.assisted");
        }
    }
    if is_span { t!("pause.again_span") } else { t!("pause.again") }
}

pub(super) fn quit_button(state: &State) -> ButtonView {
    let label = if state.is_watching() { t!("pause.stop_watching") } else { t!("pause.quit") };
    ButtonView::new(label, "quit", PlayEvent::Quit)
}

/// Leads from a drill back to the mode or the duel that it came from. `None` outside a drill.
pub(super) fn back_button(state: &State) -> Option<ButtonView> {
    let from = state.board.drill()?.from;
    let mode = if from.is_quick() { t!("picker.quick") } else { modes::name(from.mode()) };
    let label = match state.board.link().next {
        NextGame::Duel(_) => t!("drill.back_to_duel"),
        _ => t!("drill.back", mode = mode),
    };
    Some(ButtonView::new(label, "back", OpenEvent::Back))
}
