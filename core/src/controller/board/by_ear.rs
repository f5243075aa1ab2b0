//! Keeps By ear, the twist in which the pads sound but stay dark, from being played without sound.

use super::state::BoardController;
use crate::controller::context::{Audio, Context};
use crate::controller::notices::Notice;
use crate::game::{Input, Prompt, Variant, View};

/// The notice that says why a game of `variant` cannot be started or resumed, or `None` if it can. Audio that
/// has only stopped is no reason, because the press that starts the game also wakes the audio.
pub(super) fn sound_problem(variant: Variant, context: &Context) -> Option<Notice> {
    if !variant.rules().by_ear {
        return None;
    }
    if context.records().settings.loudness() == 0.0 {
        return Some(Notice::SoundIsOff);
    }
    (context.now.audio == Audio::Missing).then_some(Notice::SoundIsMissing)
}

impl BoardController {
    /// Removes each notice about sound whose cause has gone. Then, if a game of By ear is running and cannot be
    /// heard, pauses it and says why.
    pub fn follow_sound(&mut self, context: &mut Context) {
        let is_audio_running = context.now.audio == Audio::Running;
        if context.records().settings.loudness() > 0.0 {
            context.notices.remove(&Notice::SoundIsOff);
        }
        if is_audio_running {
            context.notices.remove(&Notice::SoundHasStopped);
        }

        let Some(live) = self.live() else { return };
        let game = live.game();
        if !game.rules().by_ear || game.outcome().is_some() {
            return;
        }
        let has_stopped = needs_sound_now(&game.view()) && !is_audio_running;
        let problem =
            sound_problem(self.variant(), context).or(has_stopped.then_some(Notice::SoundHasStopped));
        // `apply` returns false if the game was paused already, and then the notices stay as they are.
        if problem.is_some() && self.apply(Input::Pause) {
            context.notices.replace(problem);
        }
    }
}

/// Whether Simon is playing a sequence, or is about to. A pause just before the sequence costs the player
/// nothing, whereas a pause during it uses up their one free chance to hear a round again.
fn needs_sound_now(view: &View) -> bool {
    match view.prompt {
        // The sequence's tones are listed in `cues` from 300 ms before they begin. Until then audio may yet start.
        Prompt::Countdown(_) => !view.cues.0.is_empty(),
        Prompt::Correct | Prompt::Watch => true,
        _ => false,
    }
}
