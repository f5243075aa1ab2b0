//! The words above the board, or to its side: what the mode is, what is happening, or how the game went.

mod intro;
mod lesson;
mod notices;
mod progress;
mod seats;

use leptos::prelude::*;
use simon_core::controller::Screen;
use simon_core::text::t;

use super::duels::RivalLine;
use super::result::GameOver;
use super::widgets::{Panel, redraw};
use crate::store::GameStore;
use intro::{Intro, PaceSwitch, SpeechOffer};
use lesson::Lesson;
use notices::Notices;
use progress::RoundProgress;
use seats::Seats;

#[component]
pub fn InfoPanel() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let has_seats =
        Memo::new(move |_| store.play.read().seats.len() > 1 && store.screen.get() != Screen::Result);
    let between_games = move || match store.screen.get() {
        Screen::Intro => view! { <Intro /> <PaceSwitch /> <SpeechOffer /> }.into_any(),
        Screen::Result => store.result.get().map(|result| view! { <GameOver result /> }).into_any(),
        Screen::Playing | Screen::HandOver | Screen::Paused => ().into_any(),
    };
    view! {
        // With large text this scrolls, so the keyboard must be able to reach it.
        <Panel class="info-panel" label=t!("info.label") class:has-seats=has_seats attr:tabindex="0">
            <Notices />
            {move || has_seats.get().then(|| view! { <Seats /> })}
            {redraw(between_games)}
            <Lesson />
            <RivalLine />
            <RoundProgress />
        </Panel>
    }
}
