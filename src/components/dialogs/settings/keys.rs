//! Lets the player choose the key for each of the board's four places.

use leptos::html;
use leptos::prelude::*;
use simon_core::game::Place;
use simon_core::text::{modes, t};
use web_sys::KeyboardEvent;

use crate::browser::keyboard;
use crate::components::widgets::Status;
use crate::store::Keyboard;

#[component]
pub fn KeyMap() -> impl IntoView {
    let status = RwSignal::new(String::new());
    view! {
        <div class="keys" role="group" dir="ltr" aria-label=t!("keys.label")>
            {Place::ALL.map(|place| view! { <KeyButton place status /> })}
        </div>
        <Status text=status attr:data-testid="key-status" />
    }
}

/// Shows the key for `place`. Once pressed, it takes the next key that goes down as the new one.
#[component]
fn KeyButton(place: Place, status: RwSignal<String>) -> impl IntoView {
    let keys = expect_context::<Keyboard>();
    let button = NodeRef::<html::Button>::new();
    let is_asking = RwSignal::new(false);
    let ask = move |_| {
        // Safari does not focus a button that is clicked.
        if let Some(button) = button.get_untracked() {
            _ = button.focus();
        }
        is_asking.set(true);
        status.set(t!("keys.ask"));
    };
    let stop_asking = move |_| {
        // The dialog may have closed already, and its signals have then been disposed of.
        if is_asking.try_get_untracked() == Some(true) {
            is_asking.set(false);
            status.set(String::new());
        }
    };
    let key_down = move |event: KeyboardEvent| {
        if !is_asking.get_untracked() || event.code() == "Tab" || keyboard::is_for_browser(&event) {
            return;
        }
        // This also keeps Escape from closing the dialog.
        event.prevent_default();
        if event.code() == "Escape" || keys.remap(place, &event) {
            is_asking.set(false);
            status.set(t!("keys.set", place = modes::place(place), key = keys.legend(place)));
        } else {
            status.set(t!("keys.taken"));
        }
    };
    view! {
        <button
            class="button"
            node_ref=button
            data-testid=format!("key-{}", place as usize)
            on:click=ask
            on:keydown=key_down
            on:focusout=stop_asking
        >
            {modes::place(place)}
            " "
            <kbd prop:textContent=move || {
                if is_asking.get() { "…".into() } else { keys.legend(place) }
            }></kbd>
        </button>
    }
}
