//! Synthesised tones on Web Audio.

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
                (0..64u8).map(|n| f32::from(n.min(1)) * f32::from(64 - n) / f32::from(n + 3)).collect()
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

pub struct Speaker {
    context: AudioContext,
    volume: GainNode,
    waves: [PeriodicWave; 3],
    _state_listener: EventListener,
}

pub fn is_supported() -> bool {
    support::property(&leptos::prelude::window(), "AudioContext").is_some()
}

impl Speaker {
    /// `report` hears whether sound is running, each time that changes.
    pub fn open(report: impl Fn(bool) + 'static) -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let volume = context.create_gain()?;
        volume.connect_with_audio_node(&context.destination())?;
        let wave = |timbre: Timbre| {
            let mut sines = timbre.harmonics();
            context.create_periodic_wave(&mut vec![0.0; sines.len()], &mut sines)
        };
        let waves = [wave(Timbre::Reed)?, wave(Timbre::Buzz)?, wave(Timbre::Bell)?];
        let watched = context.clone();
        report(is_running(&context));
        let listener = EventListener::new(&context, "statechange", move |_| report(is_running(&watched)));
        Ok(Self { context, volume, waves, _state_listener: listener })
    }

    pub fn is_running(&self) -> bool {
        is_running(&self.context)
    }

    /// Call from each gesture. A blocked `resume` stays pending, so nothing waits for it.
    pub fn wake(&self) {
        if !is_running(&self.context) {
            support::ignore(self.context.resume());
        }
    }

    /// `loudness` runs from 0 to 1. It is squared, which the ear hears as even steps.
    pub fn set_loudness(&self, loudness: f32) {
        let (gain, level) = (self.volume.gain(), loudness * loudness);
        if is_running(&self.context) {
            _ = gain.set_target_at_time(level, self.context.current_time(), ATTACK);
        } else {
            gain.set_value(level);
        }
    }

    /// Books `notes` on the audio clock, each early by the time sound takes to reach the ear.
    pub fn book(&self, notes: &[Note]) -> Result<Voice, JsValue> {
        let latency = support::property(&self.context, "outputLatency").and_then(|seconds| seconds.as_f64());
        let mut voice = self.voice()?;
        let now = self.context.current_time();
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
        voice.held = Some(self.sound(note, self.context.current_time(), &voice.fader)?);
        Ok(voice)
    }

    fn voice(&self) -> Result<Voice, JsValue> {
        let fader = self.context.create_gain()?;
        fader.connect_with_audio_node(&self.volume)?;
        Ok(Voice { context: self.context.clone(), fader, booked: Vec::new(), held: None })
    }

    fn sound(&self, note: &Note, start: f64, output: &GainNode) -> Result<OscillatorNode, JsValue> {
        let envelope = self.context.create_gain()?;
        let (gain, end) = (envelope.gain(), start + note.length.max(ATTACK + RELEASE));
        gain.set_value(0.0);
        gain.set_value_at_time(0.0, start)?;
        let peak = PEAK * note.level;
        gain.linear_ramp_to_value_at_time(peak, start + ATTACK)?;
        match note.timbre {
            Timbre::Bell => gain.exponential_ramp_to_value_at_time(peak / 50.0, end - RELEASE)?,
            Timbre::Reed | Timbre::Buzz => gain.set_value_at_time(peak, end - RELEASE)?,
        };
        gain.linear_ramp_to_value_at_time(0.0, end)?;
        envelope.connect_with_audio_node(output)?;

        let oscillator = self.context.create_oscillator()?;
        oscillator.set_periodic_wave(&self.waves[note.timbre as usize]);
        oscillator.frequency().set_value(note.hertz);
        oscillator.connect_with_audio_node(&envelope)?;
        oscillator.start_with_when(start)?;
        Ok(oscillator)
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        support::ignore(self.context.close());
    }
}

/// Safari has an `interrupted` state that web-sys lacks, so this is the only question to ask.
fn is_running(context: &AudioContext) -> bool {
    context.state() == AudioContextState::Running
}

/// Tones behind one gain node. Dropping the voice fades that node.
pub struct Voice {
    context: AudioContext,
    fader: GainNode,
    /// With their starting times. Each has its stop booked already.
    booked: Vec<(f64, OscillatorNode)>,
    held: Option<OscillatorNode>,
}

impl Drop for Voice {
    fn drop(&mut self) {
        let now = self.context.current_time();
        _ = self.fader.gain().set_value_at_time(1.0, now);
        _ = self.fader.gain().linear_ramp_to_value_at_time(0.0, now + RELEASE);
        self.held.iter().for_each(|oscillator| _ = oscillator.stop_with_when(now + RELEASE));
        self.booked
            .iter()
            .filter(|(start, _)| *start > now)
            .for_each(|(_, oscillator)| _ = oscillator.disconnect());
        // On a stopped clock the fade would wait, and be heard as a blip when sound came back.
        if !is_running(&self.context) {
            _ = self.fader.disconnect();
        }
    }
}
