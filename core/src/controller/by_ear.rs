//! Keeps By ear from being played without sound.

use super::event::Audio;
use super::notices::Notice;
use super::state::State;
use crate::game::{Input, Prompt, Variant};

/// Why a game of `variant` cannot be started or resumed. Audio that has stopped is no reason, since
/// the press itself may wake it.
pub(crate) fn sound_problem(state: &State, variant: Variant) -> Option<Notice> {
    if !variant.rules().by_ear {
        None
    } else if state.archive.settings().loudness() == 0.0 {
        Some(Notice::SoundIsOff)
    } else {
        (state.now.audio == Audio::Missing).then_some(Notice::SoundIsMissing)
    }
}

pub(crate) fn pause_if_unheard(state: &mut State) {
    let Some((game, _)) = state.session.live() else { return };
    if !game.rules().by_ear || game.outcome().is_some() {
        return;
    }
    // A pause just before the playback is free, and one during it costs a second look.
    let needs_sound = matches!(game.view().prompt, Prompt::Countdown(1) | Prompt::Correct | Prompt::Watch);
    let has_stopped = needs_sound && state.now.audio != Audio::Running;
    let problem = sound_problem(state, state.variant()).or(has_stopped.then_some(Notice::SoundHasStopped));
    if problem.is_some() && state.session.apply(Input::Pause) {
        state.notices.replace(problem);
    }
}

/// Removes each notice about sound whose cause has gone.
pub(crate) fn withdraw_notices(state: &mut State) {
    if state.archive.settings().loudness() > 0.0 {
        state.notices.remove(&Notice::SoundIsOff);
    }
    if state.now.audio == Audio::Running {
        state.notices.remove(&Notice::SoundHasStopped);
    }
}
