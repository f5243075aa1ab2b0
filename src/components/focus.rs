//! Keeps the keyboard's focus from falling out of the page.

use leptos::prelude::*;

use crate::browser::page;
use crate::store::once_rendered;

pub fn move_to(testid: &'static str) {
    once_rendered(move || page::focus(&format!("[data-testid={testid}]")));
}

/// For a component that can vanish while one of its controls has focus.
pub fn hand_back_on_cleanup() {
    on_cleanup(|| hand_back("body"));
}

/// START takes the focus over, if it is on something that `selector` matches.
pub fn hand_back(selector: &'static str) {
    once_rendered(move || {
        if page::focus_matches(selector) {
            page::focus("[data-testid=start]");
        }
    });
}
