//! The best score and the running one, either side of START.

use leptos::prelude::*;
use simon_core::game::Score;
use simon_core::text::t;

use crate::store::GameStore;

#[component]
pub fn Scoreboard() -> impl IntoView {
    let game = expect_context::<GameStore>();
    view! {
        <Window
            label=t!("board.best")
            id="best"
            score=Signal::derive(move || game.best.get().unwrap_or_default())
        />
        <Window label=t!("board.score") id="score" score=game.score />
    }
}

#[component]
fn Window(label: String, id: &'static str, #[prop(into)] score: Signal<Score>) -> impl IntoView {
    let game = expect_context::<GameStore>();
    let digits = Memo::new(move |_| game.rules.read().scoring.digits(score.get()));
    view! {
        <p class=format!("window {id}")>
            <span>{label}</span>
            <b data-testid=id data-digits=move || digits.read().len() prop:textContent=digits></b>
        </p>
    }
}
