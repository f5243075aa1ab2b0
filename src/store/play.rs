//! What a player can ask of the board, whatever the device.

use leptos::prelude::*;

use super::game::{GameStore, now};
use super::keeping::Sitting;
use crate::browser::{clock, random};
use crate::game::{Input, Millis, Moment, Pad, Prompt, Seeding, Stage};
use crate::history::{Archive, GameId, Offer, Ticket};

const PRESS_VIBRATION_MILLIS: u32 = 12;
/// An early START counts for no more than this, so that its first signal is never missed.
const MOST_HEAD_START: Millis = Millis(2_700);

/// What is holding a pad down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Pointer(i32),
    /// By `KeyboardEvent.code`.
    Key(String),
    GamepadButton(u32),
    /// A bare click from a screen reader or a switch, which has no release of its own.
    Click,
}

impl GameStore {
    pub fn press(self, pad: Pad, source: Source) {
        let mut accepted = false;
        self.change(|state| {
            accepted = state.console.apply(Input::Press(pad));
            if accepted && source == Source::Click {
                state.console.apply(Input::Release);
            } else if accepted {
                state.holder = Some(source);
            }
        });
        if accepted {
            self.sound.vibrate(PRESS_VIBRATION_MILLIS);
        }
    }

    /// With `None`, lets go whatever is holding.
    pub(super) fn release(self, source: Option<Source>) {
        let held =
            self.state.write_value().holder.take_if(|holder| source.is_none_or(|source| source == *holder));
        if held.is_some() {
            self.input(Input::Release);
        }
    }

    /// Begins what the link offered, or else a new sequence.
    pub fn start(self) {
        self.start_from(now());
    }

    pub(super) fn start_from(self, pressed: Moment) {
        let mut allowed = false;
        self.change(|state| allowed = state.console.can_start());
        if allowed && self.can_be_heard() {
            let offer = std::mem::take(&mut self.state.write_value().offer);
            // A seed covers one game. A replay stays in the address, to be watched again.
            if !matches!(offer, Offer::Replay(_)) {
                self.write_address();
            }
            self.begin(offer, pressed);
        }
    }

    /// Plays the finished game's sequence again.
    pub fn retry(self) {
        let result = self.result.get_untracked();
        if let Some(result) = result.filter(|_| self.can_be_heard()) {
            self.write_address();
            self.begin(Offer::Seed(result.record.seed, result.challenge), now());
        }
    }

    fn begin(self, offer: Offer, pressed: Moment) {
        self.notices.say(Vec::new());
        let (seed, challenge) = match offer {
            Offer::Fresh => (None, None),
            Offer::Seed(seed, challenge) => (Some(seed), challenge),
            Offer::Replay(record) => return self.watch(record),
        };
        self.quit();
        let variant = self.variant.get_untracked();
        let day = self.saves.check_date();
        let (seed, known) = match (seed, variant.mode().seeding) {
            (Some(seed), _) => (seed, true),
            (None, Seeding::ByDate) => (day.seed(), self.saves.archive.read_untracked().played_daily(day)),
            (None, Seeding::Random) => (random::number(), false),
        };
        let unix_millis = clock::unix_millis();
        let players = match (self.saves.settings.get_untracked(), variant.rules().seats) {
            (settings, 1) => vec![settings.name],
            (settings, seats) => settings.players.into_iter().take(seats).collect(),
        };
        let ticket = Ticket {
            id: GameId::new(unix_millis, random::number()),
            unix_millis,
            day,
            known,
            players,
            challenge,
        };
        self.change(|state| {
            state.sitting = Some(Sitting::new(ticket));
            state.console.start(seed, pressed.max(state.console.now() - MOST_HEAD_START));
        });
        self.saves.change_settings(|settings| settings.mode = variant);
    }

    /// Wakes the sound, and says so if this mode cannot be played without it.
    fn can_be_heard(self) -> bool {
        let playable = self.sound.wake() || !self.shown.read_untracked().rules.by_ear;
        if !playable {
            let problem = match self.saves.settings.read_untracked().loudness() > 0.0 {
                true => "By ear needs sound, which this browser cannot play.",
                false => "By ear needs sound. Switch it on, or turn the volume up in Settings.",
            };
            self.notices.say(vec![problem.into()]);
        }
        playable
    }

    pub fn pause(self) {
        self.input(Input::Pause);
    }

    pub fn resume(self) {
        if self.can_be_heard() {
            self.input(Input::Resume);
        }
    }

    pub fn toggle_pause(self) {
        match self.stage.get_untracked() {
            Stage::Paused => self.resume(),
            _ => self.pause(),
        }
    }

    pub fn quit(self) {
        self.input(Input::Quit);
    }

    pub fn ready(self) {
        self.input(Input::Ready);
    }

    /// Does the one thing the board is waiting for. Returns `false` if it is waiting for none.
    pub(super) fn proceed(self) -> bool {
        let prompt = self.shown.read_untracked().view.prompt;
        match (self.stage.get_untracked(), prompt) {
            (Stage::Idle | Stage::Over, _) => self.start(),
            (Stage::Paused, _) => self.resume(),
            (_, Prompt::HandOver) => self.ready(),
            _ => return false,
        }
        true
    }

    pub fn toggle_power(self) {
        let on = self.stage.get_untracked() == Stage::Off;
        self.leave_game();
        self.quit();
        self.change(|state| {
            state.sitting = None;
            state.console.set_power(on);
        });
    }

    pub fn toggle_strict(self) {
        let strict = !self.shown.read_untracked().rules.is_strict();
        self.input(Input::Strict(strict));
        self.write_address();
    }

    /// Plays a short tone, to judge the volume by.
    pub fn sound_check(self) {
        self.sound.sample(self.shown.read_untracked().rules.tone(Pad::Green));
    }

    /// LAST or LONGEST.
    pub fn recite(self, recall: fn(&Archive) -> Option<Vec<Pad>>) {
        let sequence = recall(&self.saves.archive.read_untracked()).unwrap_or_default();
        self.change(|state| state.console.recite(&sequence));
    }
}
