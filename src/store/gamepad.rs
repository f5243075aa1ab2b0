//! Passes a gamepad's buttons to the controller.

use leptos::prelude::*;
use simon_core::controller::{Event, GamepadButtons, PlayEvent, Source, is_gamepad_shortcut};

use super::bounces::Bounces;
use super::game::GameStore;
use crate::browser::{clock, gamepad, page};

#[derive(Clone, Copy)]
pub struct Gamepad {
    is_connected: RwSignal<bool>,
    bounces: Bounces,
    store: GameStore,
}

impl Gamepad {
    pub(super) fn listen(store: GameStore, bounces: Bounces) -> Self {
        let gamepad = Self { is_connected: RwSignal::new(false), bounces, store };
        page::listen("gamepadconnected", move |_: &web_sys::Event| gamepad.start_polling());
        gamepad.start_polling();
        gamepad
    }

    pub fn is_connected(self) -> bool {
        self.is_connected.get()
    }

    /// Reads the buttons at each frame until the last gamepad is unplugged, which pauses the game. Does nothing
    /// if that is going on already, or if there is no gamepad.
    fn start_polling(self) {
        if self.is_connected.get_untracked() {
            return;
        }
        let Some(down) = gamepad::buttons_down() else { return };
        let mut buttons = GamepadButtons::holding(down);
        self.is_connected.set(true);
        gamepad::poll(move |down| {
            for event in buttons.update(down.unwrap_or(0), page::has_focus()) {
                self.pass_on(event);
            }
            if down.is_none() {
                self.is_connected.set(false);
                self.store.send(PlayEvent::Pause);
            }
        });
    }

    /// Sends a press or a release to the store, unless it is a bounce that the player has asked to be ignored.
    fn pass_on(self, event: Event) {
        if let Event::Play(PlayEvent::Release(source)) = &event {
            self.bounces.note_release(source.clone(), clock::now());
        }
        if let Event::GamepadButton(button) = event
            && is_gamepad_shortcut(button, self.store.app.read_untracked().dialog.is_some())
            && self.bounces.drops_press(&Source::GamepadButton(button), clock::now())
        {
            return;
        }
        self.store.sound.wake();
        self.store.send(event);
    }
}
