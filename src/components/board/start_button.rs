//! START. It is `aria-disabled` during a game, since a `disabled` button would drop the focus.

use leptos::prelude::*;

use crate::game::Stage;
use crate::store::GameStore;

#[component]
pub fn StartButton() -> impl IntoView {
    let game = GameStore::here();
    let unavailable = Memo::new(move |_| {
        game.shown(|shown| {
            let restarts = shown.rules.restartable() && !shown.watching;
            shown.view.stage == Stage::Off || (shown.view.stage.under_way() && !restarts)
        })
    });
    view! {
        <button
            class="start"
            data-testid="start"
            aria-disabled=move || unavailable.get().to_string()
            on:click=move |_| game.start()
        >
            "START"
        </button>
    }
}
