//! Turns the keyboard, gamepads and the window's own events into what the player meant.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::game::GameStore;
use super::keep;
use super::play::Source;
use super::saves::Saves;
use super::sheets::Sheets;
use crate::browser::gamepad::{self, Change};
use crate::browser::keyboard::{self, Legends};
use crate::browser::page;
use crate::game::{Place, Stage};

/// For each place, its face button and the same direction on the D-pad. The face buttons are those
/// that have the pads' colours on an Xbox controller.
const GAMEPAD_BUTTONS: [[u32; 2]; 4] = [[0, 13], [1, 15], [3, 12], [2, 14]];
pub const GAMEPAD_HINTS: [&str; 4] = ["↓", "→", "↑", "←"];
const SELECT: u32 = 8;
const START: u32 = 9;

const PAUSE_KEY: &str = "KeyP";
const MUTE_KEY: &str = "KeyM";

#[derive(Clone, Copy)]
pub struct Controls {
    legends: RwSignal<Legends, LocalStorage>,
    gamepad: RwSignal<bool>,
    dark: RwSignal<bool>,
    game: GameStore,
    saves: Saves,
    sheets: Sheets,
}

impl Controls {
    pub(super) fn connect(game: GameStore, saves: Saves, sheets: Sheets) -> Self {
        let legends = RwSignal::new_local(Legends::default());
        let controls =
            Self { legends, gamepad: RwSignal::new(false), dark: RwSignal::new(false), game, saves, sheets };
        let lift = move |event: &PointerEvent| game.release(Some(Source::Pointer(event.pointer_id())));
        let come_back = move |_: &Event| _ = saves.check_date();
        keep(vec![
            page::listen("keydown", move |event| controls.key_down(event)),
            page::listen("keyup", move |event: &KeyboardEvent| game.release(Some(Source::Key(event.code())))),
            page::listen("pointerup", lift),
            page::listen("pointercancel", lift),
            page::listen("blur", move |event| {
                if page::concerns_window(event) {
                    game.release(None);
                }
            }),
            page::listen(
                "visibilitychange",
                move |event| if page::is_hidden() { game.pause() } else { come_back(event) },
            ),
            page::listen("pagehide", move |_: &Event| game.pause()),
            page::listen("pageshow", come_back),
            page::listen("focus", come_back),
            page::listen("gamepadconnected", move |_: &Event| controls.follow_gamepads()),
        ]);
        keep(page::watch_dark_mode(move |dark| controls.dark.set(dark)).into_iter().collect());
        controls.follow_gamepads();
        spawn_local(async move { legends.set(Legends::ask().await.unwrap_or_default()) });
        controls
    }

    pub fn has_gamepad(self) -> bool {
        self.gamepad.get()
    }

    pub fn prefers_dark(self) -> bool {
        self.dark.get()
    }

    /// What is printed on the key for `place`.
    pub fn key_legend(self, place: Place) -> String {
        self.saves.settings(|settings| self.legends.read().of(&settings.keys[place as usize]))
    }

    /// Gives `place` the key `code`, swapping with any place that had it. Returns `false` for a key
    /// that the page or the browser needs.
    pub fn remap(self, place: Place, code: &str) -> bool {
        let free = keyboard::is_spare(code) && code != PAUSE_KEY && code != MUTE_KEY;
        self.saves.change_settings(|settings| match settings.keys.iter().position(|key| key == code) {
            Some(other) => settings.keys.swap(other, place as usize),
            None if free => settings.keys[place as usize] = code.into(),
            None => {}
        });
        free
    }

    pub fn toggle_mute(self) {
        self.saves.change_settings(|settings| settings.muted = !settings.muted);
        self.game.sound.wake();
    }

    fn key_down(self, event: &KeyboardEvent) {
        if keyboard::is_for_browser(event) || keyboard::is_within(event, "input, textarea, select") {
            return;
        }
        let handled = if keyboard::activates(event) {
            // A held Enter would click a button again and again.
            event.repeat()
                || (!keyboard::is_within(event, "button, a, summary, dialog") && self.game.proceed())
        } else {
            !self.sheets.any_open() && self.shortcut(event)
        };
        if handled {
            event.prevent_default();
        }
    }

    /// Returns whether the key is one of ours.
    fn shortcut(self, event: &KeyboardEvent) -> bool {
        let (settings, code) = (self.saves.settings.get_untracked(), event.code());
        let digit = ["Digit", "Numpad"].iter().find_map(|kind| code.strip_prefix(kind));
        let place = settings.keys.iter().position(|key| *key == code);
        let place = place.or_else(|| ["1", "2", "3", "4"].iter().position(|&number| Some(number) == digit));
        if !settings.keys_on || (place.is_none() && code != PAUSE_KEY && code != MUTE_KEY) {
            return false;
        }
        match place {
            _ if event.repeat() => {}
            Some(place) => self.press_place(place, Source::Key(code)),
            None if code == PAUSE_KEY => self.game.toggle_pause(),
            None => self.toggle_mute(),
        }
        true
    }

    fn press_place(self, place: usize, source: Source) {
        let pad = self.game.shown.read_untracked().view.layout.pad_at(Place::ALL[place]);
        self.game.press(pad, source);
    }

    fn follow_gamepads(self) {
        if !self.gamepad.get_untracked() && gamepad::any_connected() {
            self.gamepad.set(true);
            gamepad::poll(Box::new(move |change| match change {
                Change::Down(button) => self.button_down(button),
                Change::Up(button) => self.game.release(Some(Source::GamepadButton(button))),
                Change::Gone => self.gamepad.set(false),
            }));
        }
    }

    fn button_down(self, button: u32) {
        let place = GAMEPAD_BUTTONS.iter().position(|buttons| buttons.contains(&button));
        match (button, self.game.stage.get_untracked()) {
            (START | SELECT, _) if self.sheets.any_open() => self.sheets.close(),
            _ if self.sheets.any_open() => {}
            (START, Stage::Off) => self.game.toggle_power(),
            (START, _) if !self.game.proceed() => self.game.pause(),
            (SELECT, Stage::Paused) => self.game.quit(),
            _ => place.into_iter().for_each(|place| self.press_place(place, Source::GamepadButton(button))),
        }
    }
}
