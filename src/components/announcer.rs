//! The live region, which a screen reader reads out as it changes.

use leptos::prelude::*;

use crate::store::GameStore;

#[component]
pub fn Announcer() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let speech = Memo::new(move |_| {
        store.app.read().announcement.clone().unwrap_or_else(|| store.play.read().announcement.clone())
    });
    view! {
        <p
            class="visually-hidden"
            role="status"
            aria-live="polite"
            data-testid="announcer"
            prop:textContent=speech
        ></p>
    }
}
