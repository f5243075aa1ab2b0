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

/// A bit for each button that is down on any gamepad; `None` if there is no gamepad.
pub fn buttons_down() -> Option<u32> {
    let slots = support::navigator_with("getGamepads")?.get_gamepads().ok()?;
    let gamepads = slots.iter().filter(|slot| slot.is_object()).map(JsCast::unchecked_into::<Gamepad>);
    // The buttons of any other mapping could be anywhere.
    let gamepads = gamepads.filter(|gamepad| gamepad.mapping() == GamepadMappingType::Standard);
    let bits = |gamepad: Gamepad| {
        let buttons = (0..u32::BITS).zip(gamepad.buttons());
        buttons.fold(0, |down, (index, button)| {
            down | u32::from(button.unchecked_ref::<GamepadButton>().pressed()) << index
        })
    };
    gamepads.map(bits).reduce(|all, more| all | more)
}
