//! Sound: phrases are booked ahead by an effect, and a press sounds straight from its handler.

use leptos::prelude::*;
use web_sys::Event;

use super::game::{Shown, now};
use super::saves::Saves;
use super::{effect, keep};
use crate::browser::audio::{Note, Speaker, Timbre, Voice};
use crate::browser::{page, vibration};
use crate::game::{LONGEST_PRESS, Millis, Pad, Phrase, Prompt, Tone};

const MISS_VIBRATION_MILLIS: u32 = 300;

#[derive(Clone, Copy)]
pub struct Sound {
    output: StoredValue<Output, LocalStorage>,
    running: RwSignal<bool>,
    saves: Saves,
}

#[derive(Default)]
struct Output {
    /// Opened at the first gesture, since browsers keep it silent before that.
    speaker: Option<Speaker>,
    phrase_voice: Option<Voice>,
    press: Option<(Pad, u32)>,
    press_voice: Option<Voice>,
}

impl Sound {
    pub fn new(shown: RwSignal<Shown>, saves: Saves) -> Self {
        let sound =
            Self { output: StoredValue::new_local(Output::default()), running: RwSignal::new(false), saves };

        let phrase = Memo::new(move |_| shown.read().view.phrase.clone());
        let audible =
            Memo::new(move |_| sound.running.get() && saves.settings(|settings| settings.loudness() > 0.0));
        effect(move || {
            let notes = if audible.get() { notes_left(&phrase.read()) } else { Vec::new() };
            let output = &mut *sound.output.write_value();
            let speaker = output.speaker.as_ref().filter(|_| !notes.is_empty());
            output.phrase_voice = speaker.and_then(|speaker| speaker.book(&notes).ok());
        });
        effect(move || {
            let loudness = saves.settings(|settings| settings.loudness());
            sound.output.read_value().speaker.iter().for_each(|speaker| speaker.set_loudness(loudness));
        });

        let missed = Memo::new(move |_| {
            let shown = shown.read();
            let losing = shown.view.stage.under_way() && !shown.view.green;
            !shown.watching && (losing || matches!(shown.view.prompt, Prompt::Missed(_)))
        });
        effect(move || {
            if missed.get() {
                sound.vibrate(MISS_VIBRATION_MILLIS);
            }
        });

        // For a finger, only lifting counts as a gesture.
        keep(
            ["pointerup", "keydown", "click"]
                .map(|name| page::listen(name, move |_: &Event| _ = sound.wake()))
                .into(),
        );
        sound
    }

    /// Opens the speaker or brings it back. Returns whether there is one and it is turned up.
    pub fn wake(self) -> bool {
        let loudness = self.saves.settings.read_untracked().loudness();
        if loudness == 0.0 {
            return false;
        }
        let mut output = self.output.write_value();
        if output.speaker.is_none() {
            output.speaker = Speaker::open(move |running| self.running.set(running)).ok();
            output.speaker.iter().for_each(|speaker| speaker.set_loudness(loudness));
        }
        output.speaker.as_ref().map(Speaker::wake).is_some()
    }

    pub fn follow_press(self, shown: &Shown) {
        let press = shown.view.press.map(|press| (press.pad, press.number));
        if press == self.output.read_value().press {
            return;
        }
        let note = press
            .filter(|_| self.wake())
            .map(|(pad, _)| note(shown.rules.tone(pad), Millis::ZERO, LONGEST_PRESS));
        let mut output = self.output.write_value();
        output.press = press;
        output.press_voice = note.and_then(|note| output.speaker.as_ref()?.hold(&note).ok());
    }

    pub fn sample(self, tone: Tone) {
        if self.wake() {
            let mut output = self.output.write_value();
            let notes = [note(tone, Millis::ZERO, Millis(250))];
            output.press_voice = output.speaker.as_ref().and_then(|speaker| speaker.book(&notes).ok());
        }
    }

    pub fn vibrate(self, millis: u32) {
        if self.saves.settings.read_untracked().vibration {
            vibration::buzz(millis);
        }
    }
}

fn notes_left(phrase: &Phrase) -> Vec<Note> {
    let now = now();
    let cues = phrase.0.iter().filter(|cue| cue.end() > now);
    cues.filter_map(|cue| {
        let start = cue.start.max(now);
        Some(note(cue.tone?, start - now, cue.end() - start))
    })
    .collect()
}

fn note(tone: Tone, delay: Millis, length: Millis) -> Note {
    let (hertz, timbre) = match tone {
        Tone::Pitch(hertz) => (hertz, Timbre::Reed),
        Tone::Razz => (42.0, Timbre::Buzz),
    };
    Note { hertz, timbre, delay: delay.as_seconds(), length: length.as_seconds() }
}
