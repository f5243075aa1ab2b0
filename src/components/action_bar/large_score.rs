//! One of the board's figures again, at the size of the text, for a player who zooms in or uses large text.

use leptos::prelude::*;
use simon_core::text::t;

use crate::store::GameStore;

/// The score during a game, and the best before one. `style/action-bar.css` decides when it is seen.
/// A screen reader finds the same figure on the board.
#[component]
pub fn LargeScore() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let label = move || if store.is_under_way() { t!("board.score") } else { t!("board.best") };
    let figure = move || {
        let board = store.board.read();
        if store.is_under_way() { board.score.clone() } else { board.best.clone() }
    };
    view! {
        <p class="large-score" aria-hidden="true">
            <span prop:textContent=label></span>
            <b translate="no">{figure}</b>
        </p>
    }
}
