//! The two sides of a duel, and the tally between them.

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::VersusView;

#[component]
pub fn Versus(versus: VersusView) -> impl IntoView {
    let [first, second] = versus.sides.map(|(picture, name)| {
        view! {
            <p class="side" translate="no">
                <span class="avatar">{picture}</span>
                <bdi class="name">{name}</bdi>
            </p>
        }
    });
    view! {
        <div class="versus" class:third-person=versus.is_third_person>
            {first}
            <p class="wins">
                <Tally tally=versus.tally attr:data-testid="tally" />
                " "<span class="name">{t!("duel.wins")}</span>
            </p>
            {second}
        </div>
    }
}

#[component]
pub fn Tally(tally: [u32; 2]) -> impl IntoView {
    view! { <b class="tally" translate="no"><span>{tally[0]}</span>"–"<span>{tally[1]}</span></b> }
}
