//! What should be heard and felt.

use crate::controller::{GameResult, State};
use crate::game::{Chime, CueList, Pad, Prompt, Stage, Tone, View};

#[derive(Clone, Debug, PartialEq)]
pub struct SoundView {
    /// From 0 to 1.
    pub loudness: f32,
    /// What the game is sounding, or is about to.
    pub cues: CueList,
    /// The tone of the pad that is held, and the number of that press.
    pub press: Option<(Tone, u32)>,
    /// With the five pitches, in hertz, that it is played on.
    pub chime: Option<(Chime, [f32; 5])>,
    /// A tone to judge the volume by.
    pub sample: Tone,
    /// The game cannot be played without sound.
    pub is_essential: bool,
    /// A game, a replay or a recall is running, or a pad is sounding, so the audio output has to stay open.
    pub is_in_use: bool,
    pub vibrates: bool,
    /// The buzz of a miss is sounding.
    pub has_missed: bool,
}

impl SoundView {
    pub fn of(state: &State, view: View) -> Self {
        let settings = &state.records().settings;
        let rules = state.rules();
        let is_running = view.stage.under_way() && view.stage != Stage::Paused;
        Self {
            loudness: settings.loudness(),
            press: view.press.map(|press| (rules.tone(press.pad), press.number)),
            chime: chime(state, view.prompt).map(|chime| (chime, rules.scale())),
            sample: rules.tone(Pad::Green),
            is_essential: rules.by_ear && settings.loudness() > 0.0,
            is_in_use: is_running || view.press.is_some() || !view.cues.0.is_empty(),
            vibrates: settings.vibration && !state.is_watching(),
            has_missed: view.cues.0.iter().any(|cue| cue.tone == Some(Tone::Razz)),
            cues: view.cues,
        }
    }
}

/// The bell that is due, if any. An ordinary round has none, since it would join the tune that is being remembered.
fn chime(state: &State, prompt: Prompt) -> Option<Chime> {
    if !state.rules().has_chimes() {
        return None;
    }
    if let Prompt::Countdown(number) = prompt {
        return Some(Chime::Tick(number));
    }
    if state.highlight().is_some() {
        return Some(Chime::Highlight);
    }
    state.result().is_some_and(GameResult::is_celebrated).then_some(Chime::Celebration)
}
