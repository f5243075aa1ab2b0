//! 3, 2, 1.

use leptos::prelude::*;

use crate::store::GameStore;

#[component]
pub fn CountdownDisplay() -> impl IntoView {
    let board = expect_context::<GameStore>().board;
    view! {
        <p class="countdown" translate="no" data-testid="countdown">
            {move || board.read().countdown}
        </p>
    }
}
