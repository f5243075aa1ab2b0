//! The two sides of a duel, and the tally between them.

use leptos::prelude::*;
use simon_core::game::Score;
use simon_core::records::{Name, PICTURES, Position};
use simon_core::text::{duel, modes, t};

use crate::components::widgets::redraw;
use crate::store::GameStore;

#[component]
pub fn Versus(position: Position) -> impl IntoView {
    let store = expect_context::<GameStore>();
    view! {
        <div class="versus">
            <span class="avatar" role="img" aria-label=t!("comparison.you") translate="no">
                {move || PICTURES[store.page.read().player.picture]}
            </span>
            <Tally tally=position.tally attr:data-testid="tally" />
            <Initial name=position.rival />
        </div>
    }
}

/// The player's points come first.
#[component]
pub fn Tally(tally: [Score; 2]) -> impl IntoView {
    let [Score(ours), Score(theirs)] = tally;
    view! {
        <b class="tally" translate="no">
            <span>{ours}</span>
            "–"
            <span>{theirs}</span>
        </b>
    }
}

/// A rival's picture.
#[component]
pub fn Initial(name: Name) -> impl IntoView {
    let initial = name.chars().next().unwrap_or('?');
    view! {
        <span class="avatar initial" role="img" aria-label=modes::rival(&name).to_string() translate="no">
            {initial}
        </span>
    }
}

/// Who is being played, while a duel's game is under way or paused.
#[component]
pub fn RivalLine() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let rival = Memo::new(move |_| store.play.read().rival.clone());
    redraw(move || {
        rival.get().map(|rival| {
            view! {
                <p class="rival-line">
                    <Tally tally=rival.tally attr:data-testid="tally" />
                    <span class:golden=rival.is_passed data-testid="rival">
                        {duel::rival(&rival, store.page.read_untracked().variant)}
                    </span>
                </p>
            }
        })
    })
}
