//! Sound and vibration. Effects book the game's tones ahead, and a press sounds straight from its handler.

use leptos::prelude::*;
use simon_core::controller::Audio;
use simon_core::game::{CueList, LONGEST_PRESS, Millis, Moment, Tone};
use simon_core::views::SoundView;

use super::published::Published;
use crate::browser::audio::{self, Note, Speaker, Timbre, Voice};
use crate::browser::{audio_session, clock, ios, page, vibration};

const PRESS_VIBRATION_MILLIS: u32 = 12;
const MISS_VIBRATION_MILLIS: u32 = 300;
const RAZZ_HERTZ: f32 = 42.0;

#[derive(Clone, Copy)]
pub struct Sound {
    /// Opened at the first gesture, since browsers keep it silent before that.
    speaker: StoredValue<Option<Speaker>, LocalStorage>,
    is_running: RwSignal<bool>,
    /// The tone and the number of the press that is sounding.
    press: StoredValue<Option<(Tone, u32)>>,
    press_voice: StoredValue<Option<Voice>, LocalStorage>,
    view: Published<SoundView>,
}

impl Sound {
    pub(super) fn new(view: Published<SoundView>) -> Self {
        let sound = Self {
            speaker: StoredValue::new_local(None),
            is_running: RwSignal::new(false),
            press: StoredValue::new(None),
            press_voice: StoredValue::new_local(None),
            view,
        };
        let loudness = view.part(|view| view.loudness);
        let is_audible = Memo::new(move |_| sound.is_running.get() && loudness.get() > 0.0);
        Effect::new(move || {
            let loudness = loudness.get();
            if let Some(speaker) = &*sound.speaker.read_value() {
                speaker.set_loudness(loudness);
            }
        });

        // Each effect returns its voice. The next run drops that voice, which silences it.
        let cues = view.part(|view| view.cues.clone());
        Effect::new(move |_| is_audible.get().then(|| sound.book(&notes_left(&cues.read()))));

        let chime = view.part(|view| view.chime);
        Effect::new(move |_| {
            let (chime, scale) = chime.get().filter(|_| is_audible.get_untracked())?;
            sound.book(&notes_left(&chime.cues(scale, Moment(clock::page_millis() as i64))))
        });

        let has_missed = view.part(|view| view.has_missed);
        Effect::new(move || {
            if has_missed.get() {
                sound.vibrate(MISS_VIBRATION_MILLIS);
            }
        });

        let is_essential = view.part(|view| view.is_essential);
        Effect::new(move || audio_session::set_essential(is_essential.get()));

        // Back from the background, iOS may say that sound is running while its clock stands still.
        // So the speaker is closed on the way out, and the next gesture opens another.
        page::listen("visibilitychange", move |_: &web_sys::Event| {
            if page::is_hidden() && ios::detect().is_some() {
                sound.speaker.set_value(None);
                sound.is_running.set(false);
            }
        });

        // For a finger, only lifting counts as a gesture.
        for name in ["pointerup", "keydown", "click"] {
            page::listen(name, move |_: &web_sys::Event| sound.wake());
        }
        sound
    }

    pub(super) fn status(self) -> Audio {
        match &*self.speaker.read_value() {
            Some(speaker) if speaker.is_running() => Audio::Running,
            None if !audio::is_supported() => Audio::Missing,
            _ => Audio::Stopped,
        }
    }

    /// Opens the speaker or brings it back, unless the sound is off.
    pub fn wake(self) {
        let loudness = self.view.read_untracked().loudness;
        if loudness == 0.0 {
            return;
        }
        let mut speaker = self.speaker.write_value();
        if speaker.is_none() {
            *speaker = Speaker::open(move |is_running| self.is_running.set(is_running))
                .ok()
                .inspect(|speaker| speaker.set_loudness(loudness));
        }
        if let Some(speaker) = &*speaker {
            speaker.wake();
        }
    }

    /// Plays a short tone, to judge the volume by.
    pub fn sample(self) {
        self.wake();
        let tone = self.view.read_untracked().sample;
        self.press_voice.set_value(self.book(&[note(tone, Millis::ZERO, Millis(250))]));
    }

    /// Starts or stops the tone of the pad under the player's finger.
    pub(super) fn follow_press(self) {
        let press = self.view.read_untracked().press;
        if press == self.press.get_value() {
            return;
        }
        self.press.set_value(press);
        let is_on = self.view.read_untracked().loudness > 0.0;
        self.press_voice.set_value(press.filter(|_| is_on).and_then(|(tone, _)| {
            self.wake();
            self.speaker.read_value().as_ref()?.hold(&note(tone, Millis::ZERO, LONGEST_PRESS)).ok()
        }));
        if press.is_some() {
            self.vibrate(PRESS_VIBRATION_MILLIS);
        }
    }

    fn book(self, notes: &[Note]) -> Option<Voice> {
        self.speaker.read_value().as_ref().filter(|_| !notes.is_empty())?.book(notes).ok()
    }

    fn vibrate(self, millis: u32) {
        if self.view.read_untracked().vibrates {
            vibration::buzz(millis);
        }
    }
}

fn notes_left(cues: &CueList) -> Vec<Note> {
    let now = Moment(clock::page_millis() as i64);
    let notes = cues.0.iter().filter(|cue| cue.end() > now).filter_map(|cue| {
        let start = cue.start.max(now);
        Some(note(cue.tone?, start - now, cue.end() - start))
    });
    notes.collect()
}

fn note(tone: Tone, delay: Millis, length: Millis) -> Note {
    let (hertz, timbre, level) = match tone {
        Tone::Pitch(hertz) => (hertz, Timbre::Reed, 1.0),
        Tone::Bell { hertz, level } => (hertz, Timbre::Bell, level),
        Tone::Razz => (RAZZ_HERTZ, Timbre::Buzz, 1.0),
    };
    Note { hertz, timbre, level, delay: delay.as_seconds(), length: length.as_seconds() }
}
