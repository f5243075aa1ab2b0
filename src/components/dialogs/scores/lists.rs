//! The high-score board, and the list of every game.

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::{GameList, GameRow};

use super::FIRST_ROWS;
use crate::components::widgets::{Button, IconButton, icons};
use crate::store::GameStore;

#[component]
pub fn HighScores(rows: Vec<GameRow>) -> impl IntoView {
    view! {
        <section>
            <h3 class="eyebrow">{t!("scores.high")}</h3>
            <ol class="games ranked" data-testid="high-scores">{rows.into_iter().map(row).collect_view()}</ol>
        </section>
    }
}

/// Show more doubles the number of games that are `shown`.
#[component]
pub fn Games(games: GameList, shown: RwSignal<usize>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let total = games.total;
    let heading = games.heading.clone();
    let rows = move || store.read(|state| games.rows(state, shown.get()));
    // It stays when the list is complete, so that it keeps the focus.
    let show_more = move || {
        view! {
            <Button
                label=t!("scores.more")
                test_id="more-games"
                attr:aria-disabled=move || (shown.get() >= total).to_string()
                on:click=move |_| shown.update(|shown| *shown = total.min(*shown * 2))
            />
        }
    };
    view! {
        <section>
            <h3 class="eyebrow">{heading}</h3>
            <ol class="games" data-testid="recent">
                {move || rows().into_iter().map(row).collect_view()}
            </ol>
            {(total > FIRST_ROWS).then(show_more)}
        </section>
    }
}

fn row(GameRow { figure, when, badge, remarks, watch, share }: GameRow) -> impl IntoView {
    view! {
        <li>
            <b class:golden=badge.is_some()>{figure}</b>
            <p>
                {when} {badge.clone().map(|badge| view! { " "<span class="badge">{badge}</span> })}
                " "<span class="note">{remarks}</span>
            </p>
            {watch.map(|button| view! { <IconButton icon=icons::EYE button /> })}
            <IconButton icon=icons::SHARE button=share />
        </li>
    }
}
