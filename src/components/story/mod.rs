//! The words above the board, or to its side: what the mode is, what is happening, or how the game went.

mod intro;
mod notices;
mod progress;
mod seats;

use leptos::prelude::*;
use simon_core::text::t;

use super::result::GameOver;
use super::widgets::redraw;
use crate::store::GameStore;
use intro::Intro;
use notices::Notices;
use progress::RoundProgress;
use seats::Seats;

#[component]
pub fn Story() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let has_result = move || game.result.read().is_some();
    let has_seats = move || game.rules.read().seats > 1 && !has_result();
    view! {
        // With large text this scrolls, so the keyboard must be able to reach it.
        <section class="story" class:has-seats=has_seats aria-label=t!("story.label") tabindex="0">
            <Notices />
            <div class="story-body">
                <Show when=has_seats>
                    <Seats />
                </Show>
                <Show when=move || !game.is_under_way() && !has_result()>
                    <Intro />
                </Show>
                <RoundProgress />
                {redraw(move || game.result.get().map(|result| view! { <GameOver result /> }))}
            </div>
        </section>
    }
}
