//! Synthesised tones on Web Audio.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, GainNode, OscillatorNode, PeriodicWave};

use super::support;

/// In seconds: long enough not to click, too short to hear as a fade.
const ATTACK: f64 = 0.006;
const RELEASE: f64 = 0.02;
/// Leaves room for two tones at once.
const PEAK: f32 = 0.48;

#[derive(Clone, Copy)]
pub enum Timbre {
    /// A rounded square wave, with enough overtones for a phone's speaker.
    Reed,
    /// A buzz, whose overtones carry a pitch that no small speaker can play.
    Buzz,
    /// A pure tone that dies away, and so is never taken for a pad's.
    Bell,
}

impl Timbre {
    /// The strength of each harmonic, from the constant term up.
    fn harmonics(self) -> Vec<f32> {
        match self {
            Self::Reed => vec![0.0, 1.0, 0.28, 0.36, 0.12, 0.16, 0.05, 0.06, 0.02, 0.02],
            Self::Bell => vec![0.0, 1.0, 0.0, 0.12],
            Self::Buzz => {
                // Each of 63 harmonics is a little weaker than the one below it.
                let falling = (1..64u8).map(|n| f32::from(64 - n) / f32::from(n + 3));
                [0.0].into_iter().chain(falling).collect()
            }
        }
    }
}

pub struct Note {
    pub hertz: f32,
    pub timbre: Timbre,
    /// From 0 to 1.
    pub level: f32,
    /// In seconds from now.
    pub delay: f64,
    /// In seconds.
    pub length: f64,
}

/// The page's audio output. Dropping it closes the output.
pub struct Speaker {
    output: Rc<Output>,
    volume: GainNode,
    /// In the order of [`Timbre`].
    waves: [PeriodicWave; 3],
    _state_listener: EventListener,
}

/// What the speaker shares with its voices.
struct Output {
    context: AudioContext,
    /// `suspend` was called last. The context's own state follows only a moment later.
    is_suspended: Cell<bool>,
}

impl Output {
    /// Safari has an `interrupted` state that web-sys lacks, so this is the only question to ask.
    fn is_running(&self) -> bool {
        !self.is_suspended.get() && self.context.state() == AudioContextState::Running
    }
}

pub fn is_supported() -> bool {
    support::property(&leptos::prelude::window(), "AudioContext").is_some()
}

impl Speaker {
    /// `report` is told whether sound is running, now and each time that changes.
    pub fn open(loudness: f32, report: impl Fn(bool) + 'static) -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let volume = context.create_gain()?;
        volume.connect_with_audio_node(&context.destination())?;
        let wave = |timbre: Timbre| {
            let mut sines = timbre.harmonics();
            context.create_periodic_wave(&mut vec![0.0; sines.len()], &mut sines)
        };
        let waves = [wave(Timbre::Reed)?, wave(Timbre::Buzz)?, wave(Timbre::Bell)?];

        let output = Rc::new(Output { context, is_suspended: Cell::new(false) });
        report(output.is_running());
        let watched = output.clone();
        let listener =
            EventListener::new(&output.context, "statechange", move |_| report(watched.is_running()));
        let speaker = Self { output, volume, waves, _state_listener: listener };
        speaker.set_loudness(loudness);
        Ok(speaker)
    }

    pub fn is_running(&self) -> bool {
        self.output.is_running()
    }

    /// Call from each gesture. A blocked `resume` stays pending, so nothing waits for it.
    pub fn wake(&self) {
        if !self.is_running() {
            self.output.is_suspended.set(false);
            support::ignore(self.output.context.resume());
        }
    }

    /// Stops the audio clock and releases the device, until [`Self::wake`].
    pub fn suspend(&self) {
        if !self.output.is_suspended.replace(true) {
            support::ignore(self.output.context.suspend());
        }
    }

    /// `loudness` runs from 0 to 1. It is squared, which the ear hears as even steps.
    pub fn set_loudness(&self, loudness: f32) {
        let gain = self.volume.gain();
        let level = loudness * loudness;
        if self.output.is_running() {
            _ = gain.set_target_at_time(level, self.output.context.current_time(), ATTACK);
        } else {
            gain.set_value(level);
        }
    }

    /// Books `notes` on the audio clock, each early by the time sound takes to reach the ear.
    pub fn book(&self, notes: &[Note]) -> Result<Voice, JsValue> {
        let latency =
            support::property(&self.output.context, "outputLatency").and_then(|seconds| seconds.as_f64());
        let mut voice = self.voice()?;
        let now = self.output.context.current_time();
        for note in notes {
            let start = now + (note.delay - latency.unwrap_or(0.0)).max(0.0);
            let oscillator = self.sound(note, start, &voice.fader)?;
            oscillator.stop_with_when(start + note.length + RELEASE)?;
            voice.booked.push((start, oscillator));
        }
        Ok(voice)
    }

    /// Sounds `note` at once, until the voice is dropped or the note's length is up.
    pub fn hold(&self, note: &Note) -> Result<Voice, JsValue> {
        let mut voice = self.voice()?;
        voice.held = Some(self.sound(note, self.output.context.current_time(), &voice.fader)?);
        Ok(voice)
    }

    /// A voice with no tones yet.
    fn voice(&self) -> Result<Voice, JsValue> {
        let fader = self.output.context.create_gain()?;
        fader.connect_with_audio_node(&self.volume)?;
        Ok(Voice { output: self.output.clone(), fader, booked: Vec::new(), held: None })
    }

    /// Starts an oscillator for `note` at `start` on the audio clock, behind a gain that ramps it up and down.
    /// The caller has to stop it.
    fn sound(&self, note: &Note, start: f64, fader: &GainNode) -> Result<OscillatorNode, JsValue> {
        let envelope = self.output.context.create_gain()?;
        let gain = envelope.gain();
        let end = start + note.length.max(ATTACK + RELEASE);
        gain.set_value(0.0);
        gain.set_value_at_time(0.0, start)?;
        let peak = PEAK * note.level;
        gain.linear_ramp_to_value_at_time(peak, start + ATTACK)?;
        match note.timbre {
            Timbre::Bell => gain.exponential_ramp_to_value_at_time(peak / 50.0, end - RELEASE)?,
            Timbre::Reed | Timbre::Buzz => gain.set_value_at_time(peak, end - RELEASE)?,
        };
        gain.linear_ramp_to_value_at_time(0.0, end)?;
        envelope.connect_with_audio_node(fader)?;

        let oscillator = self.output.context.create_oscillator()?;
        oscillator.set_periodic_wave(&self.waves[note.timbre as usize]);
        oscillator.frequency().set_value(note.hertz);
        oscillator.connect_with_audio_node(&envelope)?;
        oscillator.start_with_when(start)?;
        Ok(oscillator)
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        support::ignore(self.output.context.close());
    }
}

/// Tones behind one gain node. Dropping the voice fades that node.
pub struct Voice {
    output: Rc<Output>,
    fader: GainNode,
    /// With their starting times. Each has its stop booked already.
    booked: Vec<(f64, OscillatorNode)>,
    held: Option<OscillatorNode>,
}

impl Drop for Voice {
    fn drop(&mut self) {
        let now = self.output.context.current_time();
        _ = self.fader.gain().set_value_at_time(1.0, now);
        _ = self.fader.gain().linear_ramp_to_value_at_time(0.0, now + RELEASE);
        if let Some(oscillator) = &self.held {
            _ = oscillator.stop_with_when(now + RELEASE);
        }
        for (start, oscillator) in &self.booked {
            if *start > now {
                _ = oscillator.disconnect();
            }
        }
        // On a stopped clock the fade would wait, and be heard as a blip when sound came back.
        if !self.output.is_running() {
            _ = self.fader.disconnect();
        }
    }
}
