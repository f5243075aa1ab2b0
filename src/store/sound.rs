//! Sound and vibration. Effects book the game's tones ahead, and a press sounds straight from its handler.
//!
//! An audio output costs power even in silence, so it is suspended whenever there is nothing to hear, and the
//! player's next gesture wakes it. Every game begins or resumes with a gesture and a countdown.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use simon_core::controller::Audio;
use simon_core::game::{Chime, CueList, LONGEST_PRESS, Millis, Moment, Tone};
use simon_core::views::SoundView;
use web_sys::Event;

use super::published::Published;
use crate::browser::audio::{self, Note, Speaker, Timbre, Voice};
use crate::browser::{audio_session, clock, ios, page, vibration};

const PRESS_VIBRATION_MILLIS: u32 = 12;
const MISS_VIBRATION_MILLIS: u32 = 300;
/// The razz is the low buzz of a miss.
const RAZZ_HERTZ: f32 = 42.0;
const SAMPLE_LENGTH: Millis = Millis(250);
const SILENCE_BEFORE_SUSPENDING: Millis = Millis(10_000);

#[derive(Clone, Copy)]
pub struct Sound {
    /// Opened at the first gesture, since browsers keep it silent before that.
    speaker: StoredValue<Option<Speaker>, LocalStorage>,
    is_running: RwSignal<bool>,
    /// The latest gesture, or the end of the latest chime if that is later.
    quiet_from: RwSignal<Moment>,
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
            quiet_from: RwSignal::new(Moment::default()),
            press: StoredValue::new(None),
            press_voice: StoredValue::new_local(None),
            view,
        };
        sound.follow_settings();
        sound.book_tones();
        sound.suspend_when_unused();
        sound.wake_at_gestures();

        let has_missed = view.part(|view| view.has_missed);
        Effect::new(move || {
            if has_missed.get() {
                sound.vibrate(MISS_VIBRATION_MILLIS);
            }
        });
        sound
    }

    fn follow_settings(self) {
        let loudness = self.view.part(|view| view.loudness);
        Effect::new(move || {
            let loudness = loudness.get();
            if let Some(speaker) = &*self.speaker.read_value() {
                speaker.set_loudness(loudness);
            }
        });
        let is_essential = self.view.part(|view| view.is_essential);
        Effect::new(move || audio_session::set_essential(is_essential.get()));
    }

    /// Each of these effects returns its voice. The next run drops that voice, which silences it.
    fn book_tones(self) {
        let is_audible = Memo::new(move |_| self.is_running.get() && self.view.read().loudness > 0.0);
        let cues = self.view.part(|view| view.cues.clone());
        Effect::new(move |_| is_audible.get().then(|| self.book(&notes_left(&cues.read()))));

        let chime = self.view.part(|view| view.chime);
        Effect::new(move |_| {
            let (chime, scale) = chime.get()?;
            // The countdown's first tick comes while START is still waking the speaker, and sounds once it has.
            let may_wait = matches!(chime, Chime::Tick(_)) && self.is_switched_on();
            if !is_audible.get_untracked() && !may_wait {
                return None;
            }
            let cues = chime.cues(scale, clock::now());
            self.stay_awake_until(cues.end()?);
            self.book(&notes_left(&cues))
        });
    }

    fn suspend_when_unused(self) {
        let is_in_use = self.view.part(|view| view.is_in_use);
        // The effect returns its timeout. The next run drops that timeout, which cancels it.
        Effect::new(move |_| {
            if is_in_use.get() || !self.is_running.get() {
                return None;
            }
            let until_quiet = (self.quiet_from.get() - clock::now()).max(Millis::ZERO);
            let delay = until_quiet + SILENCE_BEFORE_SUSPENDING;
            Some(Timeout::new(delay.0 as u32, move || self.suspend()))
        });

        page::listen("visibilitychange", move |_: &Event| {
            if !page::is_hidden() {
                return;
            }
            if ios::detect().is_none() {
                return self.suspend();
            }
            // Back from the background, iOS may say that sound is running while its clock stands still.
            // So the speaker is closed on the way out, and the next gesture opens another.
            self.speaker.set_value(None);
            self.is_running.set(false);
        });
    }

    fn wake_at_gestures(self) {
        // For a finger, only lifting counts as a gesture.
        for name in ["pointerup", "keydown", "click"] {
            page::listen(name, move |_: &Event| self.wake());
        }
    }

    pub(super) fn status(self) -> Audio {
        match &*self.speaker.read_value() {
            Some(speaker) if speaker.is_running() => Audio::Running,
            None if !audio::is_supported() => Audio::Missing,
            _ => Audio::Stopped,
        }
    }

    /// Opens the speaker or brings it back, unless the sound is off or the page is hidden.
    pub fn wake(self) {
        if !self.is_switched_on() || page::is_hidden() {
            return;
        }
        self.stay_awake_until(clock::now());
        let mut speaker = self.speaker.write_value();
        if speaker.is_none() {
            let loudness = self.view.read_untracked().loudness;
            *speaker = Speaker::open(loudness, move |is_running| self.is_running.set(is_running)).ok();
        }
        if let Some(speaker) = &*speaker {
            speaker.wake();
        }
    }

    /// Plays a short tone, to judge the volume by.
    pub fn sample(self) {
        self.wake();
        let tone = self.view.read_untracked().sample;
        self.press_voice.set_value(self.book(&[note(tone, Millis::ZERO, SAMPLE_LENGTH)]));
    }

    /// Does what cannot wait for an effect: muting, and starting or stopping the tone of the pad under the
    /// player's finger. Call it after each event.
    pub(super) fn follow_event(self) {
        if !self.is_switched_on() {
            self.suspend();
        }
        let press = self.view.read_untracked().press;
        if press == self.press.get_value() {
            return;
        }
        self.press.set_value(press);
        // This drops the voice of the press before, which fades it out.
        self.press_voice.set_value(press.and_then(|(tone, _)| self.hold(tone)));
        if press.is_some() {
            self.vibrate(PRESS_VIBRATION_MILLIS);
        }
    }

    /// Sounds `tone` until the voice is dropped. `None` if there is no sound.
    fn hold(self, tone: Tone) -> Option<Voice> {
        if !self.is_switched_on() {
            return None;
        }
        self.wake();
        self.speaker.read_value().as_ref()?.hold(&note(tone, Millis::ZERO, LONGEST_PRESS)).ok()
    }

    /// Sounds each note at its time, unless the voice is dropped first. `None` if there is nothing to hear.
    fn book(self, notes: &[Note]) -> Option<Voice> {
        if notes.is_empty() {
            return None;
        }
        self.speaker.read_value().as_ref()?.book(notes).ok()
    }

    fn suspend(self) {
        if let Some(speaker) = &*self.speaker.read_value() {
            speaker.suspend();
        }
    }

    fn stay_awake_until(self, moment: Moment) {
        self.quiet_from.update(|quiet_from| *quiet_from = moment.max(*quiet_from));
    }

    /// Whether the sound is neither muted nor turned right down.
    fn is_switched_on(self) -> bool {
        self.view.read_untracked().loudness > 0.0
    }

    fn vibrate(self, millis: u32) {
        if self.view.read_untracked().vibrates {
            vibration::buzz(millis);
        }
    }
}

/// A note for each cue that has a tone and is not over. One that has begun keeps only the rest of its length.
fn notes_left(cues: &CueList) -> Vec<Note> {
    let now = clock::now();
    let mut notes = Vec::new();
    for cue in &cues.0 {
        if let Some(tone) = cue.tone
            && cue.end() > now
        {
            let start = cue.start.max(now);
            notes.push(note(tone, start - now, cue.end() - start));
        }
    }
    notes
}

fn note(tone: Tone, delay: Millis, length: Millis) -> Note {
    let (hertz, timbre, level) = match tone {
        Tone::Pitch(hertz) => (hertz, Timbre::Reed, 1.0),
        Tone::Bell { hertz, level } => (hertz, Timbre::Bell, level),
        Tone::Razz => (RAZZ_HERTZ, Timbre::Buzz, 1.0),
    };
    Note { hertz, timbre, level, delay: delay.as_seconds(), length: length.as_seconds() }
}
