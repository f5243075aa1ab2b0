//! The small figures of a game under way: lives, the pace and the seconds left.

use leptos::prelude::*;
use simon_core::controller::Screen;
use simon_core::text::t;

use crate::components::widgets::{Icon, Lives, icons};
use crate::store::GameStore;

#[component]
pub fn Readout() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let total = Memo::new(move |_| store.play.read().rules.lives);
    let left = Signal::derive(move || store.play.read().lives().unwrap_or(0));
    // In Party each seat shows its own hearts.
    let is_party = move || store.play.read().seats.len() > 1;
    let lives =
        move |total| view! { <Lives total left class:visually-hidden=is_party attr:data-testid="lives" /> };
    view! {
        <div
            class="readout"
            class:visually-hidden=move || store.screen.get() != Screen::Playing
            hidden=move || !store.is_under_way()
        >
            {move || total.get().map(lives)}
        </div>
    }
}

#[component]
pub fn Pace() -> impl IntoView {
    let play = expect_context::<GameStore>().play;
    let text = Memo::new(move |_| {
        let play = play.read();
        t!("play.pace", interval = play.interval.as_seconds(), playback = play.playback.as_seconds())
    });
    view! { <p class="pace" data-testid="pace" prop:textContent=text></p> }
}

#[component]
pub fn TimeLeft() -> impl IntoView {
    let board = expect_context::<GameStore>().board;
    let text = Memo::new(move |_| match board.read().timer {
        Some(timer) => t!("play.seconds", seconds = timer.seconds_left.to_string()),
        None => t!("play.no_limit"),
    });
    view! {
        <p
            class="time-left"
            class:running=move || board.read().timer.is_some_and(|timer| timer.ends.is_some())
            class:unlimited=move || board.read().timer.is_none()
            data-testid="timer"
        >
            <Icon icon=icons::CLOCK />
            <span prop:textContent=text></span>
        </p>
    }
}
