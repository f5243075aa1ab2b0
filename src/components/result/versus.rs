//! The two sides of a duel, with the tally between them.

use leptos::prelude::*;
use simon_core::game::Score;
use simon_core::records::{Name, PICTURES};
use simon_core::text::{modes, t};

use crate::store::GameStore;

/// `tally` has the player's points first, and is `None` before a duel's first point can have been won.
#[component]
pub fn Versus(rival: Name, tally: Option<[Score; 2]>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let initial = rival.chars().next().unwrap_or('?').to_uppercase().to_string();
    let middle = match tally {
        Some([ours, theirs]) => view! {
            <p class="tally" data-testid="tally">
                <span>{ours.0}</span>
                "–"
                <span>{theirs.0}</span>
            </p>
        }
        .into_any(),
        None => view! { <p class="tally quiet">{t!("duel.versus")}</p> }.into_any(),
    };
    view! {
        <div class="versus">
            <p class="person">
                <span class="avatar" aria-hidden="true" translate="no">
                    {move || PICTURES[store.page.read().player.picture]}
                </span>
                <span class="name">{t!("comparison.you")}</span>
            </p>
            {middle}
            <p class="person">
                <span class="avatar initial" aria-hidden="true" translate="no">
                    {initial}
                </span>
                <bdi class="name" translate="no">
                    {modes::rival(&rival).to_string()}
                </bdi>
            </p>
        </div>
    }
}
