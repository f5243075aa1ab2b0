//! Gamepads. They give no press events, so they are polled each frame while one is connected.

use leptos::prelude::request_animation_frame;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::support;

/// Reports [`buttons_down`] at each frame, until it has reported that no gamepad is left.
pub fn poll(mut report: impl FnMut(Option<u32>) + 'static) {
    request_animation_frame(move || {
        let down = buttons_down();
        report(down);
        if down.is_some() {
            poll(report);
        }
    });
}

/// A bit for each button that is down on any gamepad, so `0b101` for buttons 0 and 2. `None` if there is no gamepad.
pub fn buttons_down() -> Option<u32> {
    let slots = support::navigator_with("getGamepads")?.get_gamepads().ok()?;
    let mut down = None;
    // An empty slot is null.
    for slot in slots.iter().filter(|slot| slot.is_object()) {
        let gamepad: Gamepad = slot.unchecked_into();
        // The buttons of any other mapping could be anywhere.
        if gamepad.mapping() == GamepadMappingType::Standard {
            down = Some(down.unwrap_or(0) | buttons_down_on(&gamepad));
        }
    }
    down
}

fn buttons_down_on(gamepad: &Gamepad) -> u32 {
    let mut down = 0;
    for (number, button) in (0..u32::BITS).zip(gamepad.buttons()) {
        if button.unchecked_ref::<GamepadButton>().pressed() {
            down |= 1 << number;
        }
    }
    down
}
