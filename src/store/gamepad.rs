//! Turns a gamepad's buttons into events, or in a dialog into moves of the focus.

use leptos::prelude::*;
use simon_core::controller::{Dialog, Event, Source};
use simon_core::game::{Place, Prompt, Stage};

use super::game::GameStore;
use crate::browser::gamepad::{self, Change};
use crate::browser::{focus, page};

// The buttons of the standard mapping.
const FACE_BOTTOM: u32 = 0;
const FACE_RIGHT: u32 = 1;
const FACE_LEFT: u32 = 2;
const FACE_TOP: u32 = 3;
const LEFT_BUMPER: u32 = 4;
const RIGHT_BUMPER: u32 = 5;
const RIGHT_TRIGGER: u32 = 7;
const SELECT: u32 = 8;
const START: u32 = 9;
const UP: u32 = 12;
const DOWN: u32 = 13;
const LEFT: u32 = 14;
const RIGHT: u32 = 15;

/// For each place: the face button that has its colour on an Xbox controller, the same direction on
/// the D-pad, and the arrow that shows it.
const PLACES: [(u32, u32, &str); 4] =
    [(FACE_BOTTOM, DOWN, "↓"), (FACE_RIGHT, RIGHT, "→"), (FACE_TOP, UP, "↑"), (FACE_LEFT, LEFT, "←")];

#[derive(Clone, Copy)]
pub struct Gamepad {
    is_connected: RwSignal<bool>,
    game: GameStore,
}

impl Gamepad {
    pub(super) fn listen(game: GameStore) -> Self {
        let gamepad = Self { is_connected: RwSignal::new(false), game };
        page::listen("gamepadconnected", move |_: &web_sys::Event| gamepad.poll());
        gamepad.poll();
        gamepad
    }

    pub fn is_connected(self) -> bool {
        self.is_connected.get()
    }

    pub fn hint(self, place: Place) -> &'static str {
        if self.is_connected() { PLACES[place as usize].2 } else { "" }
    }

    fn poll(self) {
        if self.is_connected.get_untracked() || !gamepad::any_connected() {
            return;
        }
        self.is_connected.set(true);
        gamepad::poll(move |change| match change {
            Change::Down(button) => self.button_down(button),
            Change::Up(button) => self.game.send(Event::Release(Some(Source::GamepadButton(button)))),
            Change::Gone => {
                self.is_connected.set(false);
                self.game.send(Event::Pause);
            }
        });
    }

    fn button_down(self, button: u32) {
        match button {
            LEFT_BUMPER => _ = focus::step(-1),
            RIGHT_BUMPER => _ = focus::step(1),
            RIGHT_TRIGGER => focus::activate(),
            _ if self.game.dialog.get_untracked().is_some() => self.in_dialog(button),
            _ => self.on_board(button),
        }
    }

    fn in_dialog(self, button: u32) {
        match button {
            UP => _ = focus::step(-1),
            DOWN => _ = focus::step(1),
            LEFT => _ = focus::adjust(-1).or_else(|| focus::step(-1)),
            RIGHT => _ = focus::adjust(1).or_else(|| focus::step(1)),
            FACE_BOTTOM => focus::activate(),
            // Not Select, since a second press of it would quit the paused game underneath.
            FACE_RIGHT | START => self.game.send(Event::CloseDialog),
            _ => {}
        }
    }

    fn on_board(self, button: u32) {
        let game = self.game;
        let stage = game.stage.get_untracked();
        let is_waiting = matches!(
            game.prompt.get_untracked(),
            Prompt::Start | Prompt::HandOver | Prompt::Paused(_) | Prompt::Finished(_)
        );
        game.sound.wake();
        if let Some(place) = PLACES.iter().position(|&(face, arrow, _)| button == face || button == arrow) {
            return game.press_place(Place::ALL[place], Source::GamepadButton(button));
        }
        match (button, stage) {
            (START, Stage::Off) => game.send(Event::TogglePower),
            (START, _) if is_waiting => game.send(Event::Proceed),
            (START, _) => game.send(Event::Pause),
            (SELECT, Stage::Paused) => game.send(Event::Quit),
            (SELECT, _) if !stage.under_way() => game.send(Event::OpenDialog(Dialog::Modes)),
            _ => {}
        }
    }
}
