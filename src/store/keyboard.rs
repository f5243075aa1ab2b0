//! Turns keys into events, and knows what is printed on them.
//!
//! A pad's key belongs to a `Place`, which is a corner of the board, since in some games the pads move. Keys are
//! stored by `KeyboardEvent.code`, such as "KeyQ".

use leptos::prelude::*;
use leptos::task::spawn_local;
use simon_core::controller::{PlayEvent, Source, StartEvent};
use simon_core::game::Place;
use simon_core::text::t;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::bounces::{Bounces, moment_of};
use super::game::GameStore;
use crate::browser::keyboard::{self, Legends};
use crate::browser::page::{self, listen};

pub const PAUSE_KEY: &str = "P";
pub const MUTE_KEY: &str = "M";

#[derive(Clone, Copy)]
pub struct Keyboard {
    legends: RwSignal<Legends>,
    /// A key has been pressed outside a text field, which a keyboard on the screen cannot do.
    has_been_used: StoredValue<bool>,
    bounces: Bounces,
    store: GameStore,
}

/// What a key does on the board.
#[derive(Clone, Copy, PartialEq)]
enum Shortcut {
    Pad(Place),
    Pause,
    Mute,
    /// Enter or Space: start, resume or be ready.
    Proceed,
}

impl Keyboard {
    pub(super) fn listen(store: GameStore, bounces: Bounces) -> Self {
        let keyboard =
            Self { legends: RwSignal::default(), has_been_used: StoredValue::new(false), bounces, store };
        // Autofill sends these two as plain events, with no key.
        listen("keydown", move |event: &Event| {
            if let Some(key) = event.dyn_ref() {
                keyboard.key_down(key);
            }
        });
        listen("keyup", move |event: &Event| {
            if let Some(key) = event.dyn_ref() {
                keyboard.key_up(key);
            }
        });
        spawn_local(async move {
            if let Some(legends) = Legends::from_browser().await {
                keyboard.legends.set(legends);
            }
        });
        keyboard
    }

    /// Whether the device seems to have a real keyboard.
    pub fn is_present(self) -> bool {
        !page::is_touch_only() || self.has_been_used.get_value()
    }

    /// What is printed on the key for `place`, as far as that is known.
    pub fn legend(self, place: Place) -> String {
        // Untracked: a signal that seldom changes would keep a subscription from each visit to Settings.
        self.legends.read_untracked().of(&self.store.app.read().keys[place as usize])
    }

    /// The key to show on the pad in `place`: its own, such as "Q", or its digit while the keyboard's layout is
    /// unknown. `None` if the player has switched the keys off.
    pub fn hint(self, place: Place) -> Option<String> {
        let app = self.store.app.read();
        if !app.keys_on {
            return None;
        }
        let is_legend_known = self.legends.read().is_known(&app.keys[place as usize]);
        let digit = (place as usize + 1).to_string();
        let is_digit_taken = app.keys.contains(&format!("Digit{digit}"));
        Some(if is_legend_known || is_digit_taken { self.legend(place) } else { digit })
    }

    /// Gives `place` the key that was pressed, swapping with any place that had it. Returns `false` for a key
    /// that the page or the browser needs.
    pub fn remap(self, place: Place, event: &KeyboardEvent) -> bool {
        let code = event.code();
        let is_free = keyboard::is_spare(&code) && pause_or_mute(event).is_none();
        self.store.change_settings(|settings| {
            if let Some(other) = settings.keys.iter().position(|key| *key == code) {
                settings.keys.swap(other, place as usize);
            } else if is_free {
                settings.keys[place as usize] = code;
            }
        });
        is_free
    }

    fn key_down(self, event: &KeyboardEvent) {
        if keyboard::is_for_browser(event) {
            return;
        }
        if self.is_dropped_bounce(event) {
            event.prevent_default();
            event.stop_propagation();
            return;
        }
        if keyboard::is_typing(event) {
            return;
        }
        self.has_been_used.set_value(true);
        self.legends.maybe_update(|legends| legends.learn(event));

        if keyboard::activates(event) && event.repeat() {
            // A held Enter would click a button again and again.
            event.prevent_default();
            return;
        }
        let Some(shortcut) = self.shortcut(event) else { return };
        event.prevent_default();
        if event.repeat() {
            return;
        }
        match shortcut {
            Shortcut::Pad(place) => self.store.send(PlayEvent::PressPlace(place, Source::Key(event.code()))),
            Shortcut::Pause => self.store.send(PlayEvent::TogglePause),
            Shortcut::Mute => self.toggle_mute(),
            Shortcut::Proceed => self.store.send(StartEvent::Proceed),
        }
    }

    fn key_up(self, event: &KeyboardEvent) {
        let source = Source::Key(event.code());
        self.bounces.note_release(source.clone(), moment_of(event));
        self.store.send(PlayEvent::Release(source));
    }

    /// Whether this is Enter, Space, Escape, P or M coming down again at once, for a player who has such presses
    /// ignored. Typing and a held key never are, and the controller judges the presses of a pad.
    fn is_dropped_bounce(self, event: &KeyboardEvent) -> bool {
        let is_guarded = match event.code().as_str() {
            "Escape" => true,
            "Space" if keyboard::is_typing(event) => false,
            "Space" | "Enter" | "NumpadEnter" => page::closest(event, "[data-pad]").is_none(),
            _ => matches!(self.shortcut(event), Some(Shortcut::Pause | Shortcut::Mute)),
        };
        is_guarded
            && !event.repeat()
            && self.bounces.drops_press(&Source::Key(event.code()), moment_of(event))
    }

    /// What the key does on the board. `None` if it does nothing there, or if it is meant for a dialog or for
    /// the control that has the focus.
    fn shortcut(self, event: &KeyboardEvent) -> Option<Shortcut> {
        let app = self.store.app.read_untracked();
        if app.dialog.is_some() || keyboard::is_typing(event) {
            return None;
        }
        if keyboard::activates(event) {
            return (!keyboard::is_used_by_focus(event)).then_some(Shortcut::Proceed);
        }
        // During a game an arrow key that is a pad's presses that pad, whatever has the focus.
        let is_between_games = !self.store.screen.get_untracked().is_under_way();
        if !app.keys_on || (is_between_games && keyboard::is_used_by_focus(event)) {
            return None;
        }
        place_of(&event.code(), &app.keys).map(Shortcut::Pad).or_else(|| pause_or_mute(event))
    }

    /// The button in the header tells a screen reader its own state, but the key has nothing to tell it with.
    fn toggle_mute(self) {
        self.store.toggle_mute();
        let is_muted = self.store.read(|state| state.records().settings.muted);
        self.store.announce(if is_muted { t!("speech.sound_off") } else { t!("speech.sound_on") });
    }
}

/// The place that the key `code` presses: the one that has it in `keys`, or else the one whose digit it is.
fn place_of(code: &str, keys: &[String; 4]) -> Option<Place> {
    if let Some(index) = keys.iter().position(|key| key == code) {
        return Some(Place::ALL[index]);
    }
    let digit = code.strip_prefix("Digit").or(code.strip_prefix("Numpad"))?;
    let index = ["1", "2", "3", "4"].iter().position(|&other| other == digit)?;
    Some(Place::ALL[index])
}

/// P and M go by the letter typed, wherever the layout has it, or else by its position on a US keyboard.
fn pause_or_mute(event: &KeyboardEvent) -> Option<Shortcut> {
    let of_letter = |letter: &str| match letter.to_ascii_uppercase().as_str() {
        PAUSE_KEY => Some(Shortcut::Pause),
        MUTE_KEY => Some(Shortcut::Mute),
        _ => None,
    };
    of_letter(&event.key()).or_else(|| of_letter(event.code().strip_prefix("Key")?))
}
