//! Passes a gamepad's buttons to the controller.

use leptos::prelude::*;
use simon_core::controller::{Event, Source};

use super::game::GameStore;
use crate::browser::gamepad::{self, Change};
use crate::browser::page;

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
        if self.is_connected.get_untracked() || !gamepad::any_connected() {
            return;
        }
        self.is_connected.set(true);
        gamepad::poll(move |change| match change {
            Change::Down(button) => {
                store.sound.wake();
                store.send(Event::GamepadButton(button));
            }
            Change::Up(button) => store.send(Event::Release(Source::GamepadButton(button))),
            Change::Gone => {
                self.is_connected.set(false);
                store.send(Event::Pause);
            }
        });
    }
}
