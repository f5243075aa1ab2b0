//! Turns keys into events, and knows what is printed on them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use simon_core::controller::{PlayEvent, Source, StartEvent};
use simon_core::game::Place;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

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
    store: GameStore,
}

impl Keyboard {
    pub(super) fn listen(store: GameStore) -> Self {
        let keyboard = Self { legends: RwSignal::default(), has_been_used: StoredValue::new(false), store };
        // Autofill sends these two as plain events, with no key.
        listen("keydown", move |event: &Event| _ = event.dyn_ref().map(|key| keyboard.key_down(key)));
        listen("keyup", move |event: &Event| {
            if let Some(key) = event.dyn_ref::<KeyboardEvent>() {
                store.send(PlayEvent::Release(Source::Key(key.code())));
            }
        });
        spawn_local(async move {
            if let Some(legends) = Legends::from_browser().await {
                keyboard.legends.set(legends);
            }
        });
        keyboard
    }

    pub fn is_present(self) -> bool {
        !page::is_touch_only() || self.has_been_used.get_value()
    }

    /// What is printed on the key for `place`, as far as that is known.
    pub fn legend(self, place: Place) -> String {
        // Untracked: a signal that seldom changes would keep a subscription from each visit to Settings.
        self.legends.read_untracked().of(&self.store.app.read().keys[place as usize])
    }

    /// A key that is sure to press `place`: its own if the layout is known, or else its digit.
    pub fn hint(self, place: Place) -> Option<String> {
        let settings = self.store.app.read();
        let own = self.legends.read().is_known(&settings.keys[place as usize]).then(|| self.legend(place));
        let digit = Some((place as usize + 1).to_string())
            .filter(|digit| !settings.keys.contains(&format!("Digit{digit}")));
        settings.keys_on.then(|| own.or(digit).unwrap_or_else(|| self.legend(place)))
    }

    /// Gives `place` the key that was pressed, swapping with any place that had it. Returns `false` for a key
    /// that the page or the browser needs.
    pub fn remap(self, place: Place, event: &KeyboardEvent) -> bool {
        let code = &event.code();
        let is_free = keyboard::is_spare(code) && pause_or_mute(event).is_none();
        self.store.change_settings(|settings| match settings.keys.iter().position(|key| key == code) {
            Some(other) => settings.keys.swap(other, place as usize),
            None if is_free => settings.keys[place as usize] = code.into(),
            None => {}
        });
        is_free
    }

    fn key_down(self, event: &KeyboardEvent) {
        if keyboard::is_for_browser(event) || keyboard::is_within(event, "input[type=text], textarea, select")
        {
            return;
        }
        self.has_been_used.set_value(true);
        self.legends.maybe_update(|legends| legends.learn(event));
        if !keyboard::activates(event) {
            if self.store.app.read_untracked().dialog.is_none() && self.shortcut(event) {
                event.prevent_default();
            }
        } else if event.repeat() {
            // A held Enter would click a button again and again.
            event.prevent_default();
        } else if !keyboard::is_within(event, "button, a, input, dialog") && !keyboard::scrolls(event) {
            event.prevent_default();
            self.store.send(StartEvent::Proceed);
        }
    }

    /// Returns whether the key is one of ours.
    fn shortcut(self, event: &KeyboardEvent) -> bool {
        let (store, code) = (self.store, event.code());
        let settings = store.app.get_untracked();
        let digit = ["Digit", "Numpad"].iter().find_map(|kind| code.strip_prefix(kind));
        let place = settings.keys.iter().position(|key| *key == code);
        let place = place.or_else(|| ["1", "2", "3", "4"].iter().position(|&number| Some(number) == digit));
        let letter = pause_or_mute(event);
        if !settings.keys_on || (place.is_none() && letter.is_none()) {
            return false;
        }
        match place {
            _ if event.repeat() => {}
            Some(place) => store.send(PlayEvent::PressPlace(Place::ALL[place], Source::Key(code))),
            None if letter == Some(MUTE_KEY) => store.toggle_mute(),
            None => store.send(PlayEvent::TogglePause),
        }
        true
    }
}

/// These go by the letter typed, wherever the layout has it, or else by its place on a US keyboard.
fn pause_or_mute(event: &KeyboardEvent) -> Option<&'static str> {
    let find =
        |name: &str| [PAUSE_KEY, MUTE_KEY].into_iter().find(|letter| letter.eq_ignore_ascii_case(name));
    find(&event.key()).or_else(|| find(event.code().strip_prefix("Key")?))
}
