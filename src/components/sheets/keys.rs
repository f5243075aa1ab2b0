//! Gives each place another key.

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::browser::{keyboard, page};
use crate::components::widgets::Status;
use crate::game::Place;
use crate::store::Controls;

#[component]
pub fn KeyMap() -> impl IntoView {
    let status = RwSignal::new(String::new());
    view! {
        <div class="keys" role="group" aria-label="Keys for the pads">
            {Vec::from(Place::ALL.map(|place| view! { <KeyButton place status /> }.into_any()))}
        </div>
        <Status text=status testid="key-status" />
    }
}

#[component]
fn KeyButton(place: Place, status: RwSignal<String>) -> impl IntoView {
    let controls = Controls::here();
    let asking = RwSignal::new(false);
    let ask = move |_| {
        // Safari does not focus a button that is clicked.
        page::focus(&format!("[data-testid=key-{}]", place as usize));
        asking.set(true);
        status.set("Press the new key, or Escape to keep this one.".into());
    };
    let key_down = move |event: KeyboardEvent| {
        if !asking.get_untracked() || event.code() == "Tab" || keyboard::is_for_browser(&event) {
            return;
        }
        // This also keeps Escape from closing the dialog.
        event.prevent_default();
        if event.code() == "Escape" || controls.remap(place, &event.code()) {
            asking.set(false);
            status.set(format!("{} is {}.", place.title(), untrack(|| controls.key_legend(place))));
        } else {
            status.set("That key has another job. Try a different one.".into());
        }
    };
    view! {
        <button
            class="button"
            data-testid=format!("key-{}", place as usize)
            on:click=ask
            on:keydown=key_down
            on:focusout=move |_| _ = asking.try_set(false)
        >
            {place.title()}
            " "
            <b>{move || if asking.get() { "…".into() } else { controls.key_legend(place) }}</b>
        </button>
    }
}
