//! The best score and the running one, either side of START.

use leptos::prelude::*;

use crate::game::Score;
use crate::store::{GameStore, Saves};

#[component]
pub fn Scoreboard() -> impl IntoView {
    let (game, saves) = (GameStore::here(), Saves::here());
    let digits = move |score: Score| game.variant.get().mode().rules.scoring.digits(score);
    let best = Memo::new(move |_| {
        digits(saves.archive(|archive| archive.best(game.variant.get(), None)).unwrap_or_default())
    });
    let score = Memo::new(move |_| digits(game.view(|view| view.score)));
    view! {
        <Window label="Best" testid="best" digits=best />
        <Window label="Score" testid="score" digits=score />
    }
}

#[component]
fn Window(label: &'static str, testid: &'static str, digits: Memo<String>) -> impl IntoView {
    view! {
        <p class=format!("window {testid}")>
            <span>{label}</span>
            <b data-testid=testid data-digits=move || digits.get().len().to_string()>
                {move || digits.get()}
            </b>
        </p>
    }
}
