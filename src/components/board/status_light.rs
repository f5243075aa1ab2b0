//! The red or green light, and the same in a word.

use leptos::prelude::*;

use crate::components::words;
use crate::store::GameStore;

#[component]
pub fn StatusLight() -> impl IntoView {
    let game = GameStore::here();
    let green = Memo::new(move |_| game.view(|view| view.green));
    view! {
        <p
            class="status-light"
            data-testid="status-light"
            data-state=move || if green.get() { "green" } else { "red" }.to_owned()
        >
            {move || game.shown(words::status).to_owned()}
        </p>
    }
}
