//! Keeps By ear from being played without sound.

use super::state::Board;
use crate::controller::context::{Audio, Context};
use crate::controller::notices::Notice;
use crate::game::{Input, Prompt, Variant};

/// Why a game of `variant` cannot be started or resumed. Audio that has stopped is no reason, since
/// the press itself may wake it.
pub(super) fn sound_problem(variant: Variant, context: &Context) -> Option<Notice> {
    if !variant.rules().by_ear {
        None
    } else if context.records().settings.loudness() == 0.0 {
        Some(Notice::SoundIsOff)
    } else {
        (context.now.audio == Audio::Missing).then_some(Notice::SoundIsMissing)
    }
}

impl Board {
    /// Removes each notice about sound whose cause has gone, and pauses a game that cannot be heard.
    pub fn follow_sound(&mut self, context: &mut Context) {
        let is_running = context.now.audio == Audio::Running;
        if context.records().settings.loudness() > 0.0 {
            context.notices.remove(&Notice::SoundIsOff);
        }
        if is_running {
            context.notices.remove(&Notice::SoundHasStopped);
        }
        let game = self.live().map(|live| live.game());
        let Some(game) = game.filter(|game| game.rules().by_ear && game.outcome().is_none()) else { return };
        // A pause just before the playback is free, and one during it costs a second look.
        let needs_sound =
            matches!(game.view().prompt, Prompt::Countdown(1) | Prompt::Correct | Prompt::Watch);
        let has_stopped = (needs_sound && !is_running).then_some(Notice::SoundHasStopped);
        let problem = sound_problem(self.variant(), context).or(has_stopped);
        if problem.is_some() && self.apply(Input::Pause) {
            context.notices.replace(problem);
        }
    }
}
