//! The red or green light, and the same in a word.

use leptos::prelude::*;

use crate::store::GameStore;

#[component]
pub fn StatusLight() -> impl IntoView {
    let board = expect_context::<GameStore>().board;
    // `part` is this app's helper for a `Memo` of one field.
    let word = board.part(|board| board.status.clone());
    view! {
        <p
            class="status-light"
            data-testid="status-light"
            data-state=move || if board.read().is_green { "green" } else { "red" }
            // A page translator would replace a text child, which Leptos could then no longer update.
            prop:textContent=word
        ></p>
    }
}
