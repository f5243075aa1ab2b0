//! The vibration motor, where there is one.

use super::support;

/// Desktop browsers have the function too, but no motor, so a touch screen is required as well.
/// Firefox for Android has both, and never vibrates.
pub fn is_supported() -> bool {
    support::navigator_with("vibrate").is_some_and(|navigator| navigator.max_touch_points() > 0)
        && !support::is_firefox_for_android()
}

/// Vibrates for this long, if the device can.
pub fn buzz(millis: u32) {
    let Some(navigator) = support::navigator_with("vibrate") else { return };
    // Before the first tap Chromium refuses, with an error in the console.
    let activation = support::property(&navigator, "userActivation");
    let has_been_tapped = activation.and_then(|activation| support::property(&activation, "hasBeenActive"));
    if has_been_tapped.is_none_or(|answer| answer.is_truthy()) {
        navigator.vibrate_with_duration(millis);
    }
}
