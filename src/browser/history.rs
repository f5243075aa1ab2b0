//! The address bar's fragment, and the steps that Back undoes.
//!
//! Safari throws after a hundred changes in ten seconds. The page is then merely ahead of its address,
//! so errors are ignored.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The state of a step that stands for an open dialog.
const DIALOG: &str = "dialog";

/// Such as "#mode=classic", or empty.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// This page's address, without its fragment or the query that tracked how the player came here.
pub fn address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Changes the fragment, and adds a step that Back undoes.
pub fn push(fragment: &str) {
    if let Ok(history) = window().history() {
        _ = history.push_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// Changes the fragment of the current step.
pub fn replace(fragment: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

/// Adds a step at the same address, so that Back closes a dialog and stays on the page.
pub fn push_dialog_step() {
    if let Ok(history) = window().history() {
        _ = history.push_state(&DIALOG.into(), "");
    }
}

/// Goes back if the current step is a dialog's. Returns whether it did, in which case `popstate` follows.
pub fn pop_dialog_step() -> bool {
    let Ok(history) = window().history() else { return false };
    let is_dialog_step = history.state().is_ok_and(|state| state == DIALOG);
    is_dialog_step && history.back().is_ok()
}
