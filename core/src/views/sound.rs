//! What should be heard and felt.

use crate::controller::{GameResult, State};
use crate::game::{Chime, CueList, Pad, Prompt, Tone, View};

#[derive(Clone, Debug, PartialEq)]
pub struct SoundView {
    /// From 0 to 1.
    pub loudness: f32,
    /// What the game is sounding, or is about to.
    pub cues: CueList,
    /// The tone of the pad that is held, and the number of that press.
    pub press: Option<(Tone, u32)>,
    /// With the scale to ring it on.
    pub chime: Option<(Chime, [f32; 5])>,
    /// A tone to judge the volume by.
    pub sample: Tone,
    /// The game cannot be played without sound.
    pub is_essential: bool,
    pub vibrates: bool,
    /// The buzz of a miss is sounding.
    pub has_missed: bool,
}

impl SoundView {
    pub fn of(state: &State, view: View) -> Self {
        let (settings, rules) = (&state.records().settings, state.rules());
        // An ordinary round has none, since it would join the tune that is being remembered.
        let chime = match view.prompt {
            Prompt::Countdown(number) => Some(Chime::Tick(number)),
            _ if state.highlight().is_some() => Some(Chime::Highlight),
            _ => state.result().is_some_and(GameResult::is_celebrated).then_some(Chime::Celebration),
        };
        Self {
            loudness: settings.loudness(),
            press: view.press.map(|press| (rules.tone(press.pad), press.number)),
            chime: if rules.has_chimes() { chime.map(|chime| (chime, rules.scale())) } else { None },
            sample: rules.tone(Pad::Green),
            is_essential: rules.by_ear && settings.loudness() > 0.0,
            vibrates: settings.vibration && !state.is_watching(),
            has_missed: view.cues.0.iter().any(|cue| cue.tone == Some(Tone::Razz)),
            cues: view.cues,
        }
    }
}
