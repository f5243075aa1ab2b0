//! The two sides of a duel, and the tally between them.

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::VersusView;

#[component]
pub fn Versus(versus: VersusView) -> impl IntoView {
    view! {
        <div class="versus">
            <span class="avatar" role="img" aria-label=t!("comparison.you") translate="no">
                {versus.own_picture}
            </span>
            <Tally tally=versus.tally attr:data-testid="tally" />
            <RivalPicture name=versus.rival picture=versus.rival_picture />
        </div>
    }
}

#[component]
pub fn Tally(tally: [u32; 2]) -> impl IntoView {
    view! { <b class="tally" translate="no"><span>{tally[0]}</span>"–"<span>{tally[1]}</span></b> }
}

#[component]
pub fn RivalPicture(name: String, picture: String) -> impl IntoView {
    view! { <span class="avatar initial" role="img" aria-label=name translate="no">{picture}</span> }
}
