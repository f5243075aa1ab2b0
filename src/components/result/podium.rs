//! Party's final ranking.

use leptos::prelude::*;
use simon_core::controller::SeatedPlayer;
use simon_core::game::Placing;
use simon_core::text::{modes, t};

#[component]
pub fn Podium(ranking: Vec<Placing>, seats: Vec<SeatedPlayer>) -> impl IntoView {
    let step = |placing: Placing| {
        let SeatedPlayer { name, picture } = &seats[placing.index];
        view! {
            <li class="person" data-rank=placing.rank>
                <span class="avatar" aria-hidden="true">
                    {*picture}
                </span>
                <bdi class="name" translate="no">
                    {modes::player(name, placing.index).to_string()}
                </bdi>
                <b class="step">{placing.rank}</b>
                <span class="visually-hidden">{t!("party.rounds", count = placing.seat.rounds)}</span>
            </li>
        }
    };
    view! {
        <ol class="podium" data-testid="ranking">
            {ranking.into_iter().map(step).collect_view()}
        </ol>
    }
}
