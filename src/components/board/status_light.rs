//! The red or green light, and the same in a word.

use leptos::prelude::*;
use simon_core::text::play;

use crate::store::GameStore;

#[component]
pub fn StatusLight() -> impl IntoView {
    let game = expect_context::<GameStore>();
    view! {
        <p
            class="status-light"
            data-testid="status-light"
            data-state=move || if game.is_green.get() { "green" } else { "red" }
            prop:textContent=move || play::status(
                game.stage.get(),
                game.is_green.get(),
                game.is_watching.get(),
            )
        ></p>
    }
}
