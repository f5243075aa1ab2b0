//! What should be heard and felt.

use crate::controller::{GameResult, State};
use crate::game::{CueList, Pad, Prompt, Tone, View};

#[derive(Clone, Debug, PartialEq)]
pub struct SoundView {
    /// From 0 to 1.
    pub loudness: f32,
    /// What the game is sounding, or is about to.
    pub cues: CueList,
    /// The tone of the pad that is held, and the number of that press.
    pub press: Option<(Tone, u32)>,
    pub chime: Option<Chime>,
    /// A tone to judge the volume by.
    pub sample: Tone,
    /// The game cannot be played without sound.
    pub is_essential: bool,
    pub vibrates: bool,
    /// The buzz of a miss is sounding.
    pub has_missed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chime {
    /// With the number on the countdown, so that each differs from the one before.
    Tick(i64),
    Round,
    Highlight,
    Celebration,
}

impl SoundView {
    pub(super) fn of(state: &State, view: View) -> Self {
        let (settings, rules) = (state.archive().settings(), state.rules());
        Self {
            loudness: settings.loudness(),
            press: view.press.map(|press| (rules.tone(press.pad), press.number)),
            chime: match view.prompt {
                Prompt::Countdown(number) => Some(Chime::Tick(number)),
                Prompt::Correct if state.highlight().is_some() => Some(Chime::Highlight),
                Prompt::Correct => Some(Chime::Round),
                _ => state.result().is_some_and(GameResult::is_celebrated).then_some(Chime::Celebration),
            },
            sample: rules.tone(Pad::Green),
            is_essential: rules.by_ear && settings.loudness() > 0.0,
            vibrates: settings.vibration && !state.is_watching(),
            has_missed: (view.stage.under_way() && !view.green) || matches!(view.prompt, Prompt::Missed(_)),
            cues: view.cues,
        }
    }
}
