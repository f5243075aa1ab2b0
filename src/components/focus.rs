//! Keeps the keyboard's focus from falling out of the page.

use leptos::prelude::*;
use leptos::task::{spawn_local, tick};

use crate::browser::page;

pub fn move_to(testid: &'static str) {
    once_rendered(move || page::focus(&format!("[data-testid={testid}]")));
}

/// For a component that can vanish while one of its controls has focus: START takes it over.
pub fn hand_back_on_cleanup() {
    on_cleanup(|| {
        once_rendered(|| {
            if page::nothing_has_focus() {
                page::focus("[data-testid=start]");
            }
        });
    });
}

fn once_rendered(act: impl FnOnce() + 'static) {
    spawn_local(async {
        tick().await;
        act();
    });
}
