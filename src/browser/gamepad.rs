//! Gamepads. They give no press events, so they are polled each frame while one is connected.

use leptos::prelude::request_animation_frame;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::support;

/// Buttons in the standard mapping.
const BUTTONS: u32 = 16;

pub enum Change {
    Down(u32),
    Up(u32),
    /// The last gamepad has gone, and polling has stopped.
    Gone,
}

pub fn any_connected() -> bool {
    buttons_down().is_some()
}

/// Reports changes until no gamepad is left. A button that is down at first counts only once pressed again.
pub fn poll(report: impl Fn(Change) + 'static) {
    next_frame(buttons_down().unwrap_or(0), report);
}

fn next_frame(before: u32, report: impl Fn(Change) + 'static) {
    request_animation_frame(move || {
        let now = buttons_down();
        let down = now.unwrap_or(0);
        for button in (0..BUTTONS).filter(|button| (before ^ down) >> button & 1 == 1) {
            report(if down >> button & 1 == 1 { Change::Down(button) } else { Change::Up(button) });
        }
        match now {
            Some(_) => next_frame(down, report),
            None => report(Change::Gone),
        }
    });
}

/// A bit for each button that is down on any gamepad; `None` if there is no gamepad.
fn buttons_down() -> Option<u32> {
    let slots = support::navigator_with("getGamepads")?.get_gamepads().ok()?;
    let gamepads = slots.iter().filter(|slot| slot.is_object()).map(JsCast::unchecked_into::<Gamepad>);
    // The buttons of any other mapping could be anywhere.
    let gamepads = gamepads.filter(|gamepad| gamepad.mapping() == GamepadMappingType::Standard);
    let bits = |gamepad: Gamepad| {
        let buttons = (0..BUTTONS).zip(gamepad.buttons());
        buttons.fold(0, |down, (index, button)| {
            down | u32::from(button.unchecked_ref::<GamepadButton>().pressed()) << index
        })
    };
    gamepads.map(bits).reduce(|all, more| all | more)
}
