//! The live region, which a screen reader reads out as it changes.

use leptos::prelude::*;
use simon_core::text::result;

use crate::store::GameStore;

#[component]
pub fn Announcer() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let speech = Memo::new(move |_| match &*store.result.read() {
        Some(finished) => result::announcement(finished),
        None => store.play.read().announcement(),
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
