//! Passes a gamepad's buttons to the controller.

use leptos::prelude::*;
use simon_core::controller::{GamepadButtons, PlayEvent};

use super::game::GameStore;
use crate::browser::{gamepad, page};

#[derive(Clone, Copy)]
pub struct Gamepad {
    is_connected: RwSignal<bool>,
}

impl Gamepad {
    pub(super) fn listen(store: GameStore) -> Self {
        let gamepad = Self { is_connected: RwSignal::new(false) };
        page::listen("gamepadconnected", move |_: &web_sys::Event| gamepad.poll(store));
        gamepad.poll(store);
        gamepad
    }

    pub fn is_connected(self) -> bool {
        self.is_connected.get()
    }

    fn poll(self, store: GameStore) {
        let Some(down) = gamepad::buttons_down().filter(|_| !self.is_connected.get_untracked()) else {
            return;
        };
        let mut buttons = GamepadButtons::holding(down);
        self.is_connected.set(true);
        gamepad::poll(move |down| {
            for event in buttons.update(down.unwrap_or(0), page::has_focus()) {
                store.sound.wake();
                store.send(event);
            }
            if down.is_none() {
                self.is_connected.set(false);
                store.send(PlayEvent::Pause);
            }
        });
    }
}
