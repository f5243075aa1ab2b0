//! The address bar's fragment.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// With its `#`, or empty.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// This page's address with `fragment` in place of its own.
pub fn link(fragment: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    [address.split('#').next().unwrap_or_default(), fragment].concat()
}

/// Adds a step that Back undoes. Neither this nor [`replace`] fires `hashchange`.
pub fn push(fragment: &str) {
    // Safari throws after a hundred changes in ten seconds; the page is then merely ahead of its address.
    _ = window()
        .history()
        .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(fragment)));
}

pub fn replace(fragment: &str) {
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)));
}
