//! The vibration motor, where there is one.

use super::optional;

pub fn available() -> bool {
    optional::property(&optional::navigator(), "vibrate").is_some()
}

pub fn buzz(millis: u32) {
    let navigator = optional::navigator();
    // Before the first tap Chromium refuses, with an error in the console.
    let activation = optional::property(&navigator, "userActivation");
    let tapped = activation.and_then(|activation| optional::property(&activation, "hasBeenActive"));
    if tapped.is_none_or(|tapped| tapped.is_truthy()) {
        _ = optional::call(&navigator, "vibrate", &[&millis.into()]);
    }
}
