//! The best score and the running one, either side of START.

use leptos::prelude::*;
use simon_core::text::t;

use crate::store::GameStore;

#[component]
pub fn Scoreboard() -> impl IntoView {
    let board = expect_context::<GameStore>().board;
    view! {
        <Window label=t!("board.best") id="best" digits=board.part(|board| board.best.clone()) />
        <Window label=t!("board.score") id="score" digits=board.part(|board| board.score.clone()) />
    }
}

/// One of the two displays. `id` is its class and its test id, and the CSS narrows a long score.
#[component]
fn Window(label: String, id: &'static str, digits: Memo<String>) -> impl IntoView {
    view! {
        <p class=format!("window {id}")>
            <span>{label}</span>
            <b translate="no" data-testid=id data-digits=move || digits.read().len()>
                {digits}
            </b>
        </p>
    }
}
