//! The words above the board, or to its side: what the mode is, what is happening, or how the game went.

mod daily;
mod intro;
mod notices;
mod progress;
mod result;
mod seats;

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::{ButtonView, Screen};

use super::focus::Focus;
use super::widgets::{Button, Panel, redraw};
use crate::store::GameStore;
use intro::Intro;
use notices::Notices;
use progress::{Lesson, RivalLine, RoundProgress};
use result::GameOver;
use seats::Seats;

#[component]
pub fn InfoPanel() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<Focus>();
    let has_seats = store.play.part(|play| !play.seats.is_empty());
    let between_games = move || match store.screen.get() {
        Screen::Intro => view! { <Intro /> }.into_any(),
        Screen::Result => view! { <GameOver /> }.into_any(),
        Screen::Playing | Screen::HandOver | Screen::Paused => ().into_any(),
    };
    // The offer of spoken colours is for a screen reader, and is seen only when it has the focus.
    let speech_offer = move |ButtonView { label, test_id, event, .. }| {
        let switch_on = move |_| {
            store.send(event.clone());
            store.announce(t!("speech.setting_on", setting = t!("settings.spoken")));
            focus.rest();
        };
        view! { <Button label test_id class:visually-hidden=true attr:id=test_id on:click=switch_on /> }
    };
    view! {
        // With large text this scrolls, so the keyboard must be able to reach it.
        <Panel class="info-panel" label=t!("info.label") class:has-seats=has_seats attr:tabindex="0">
            <Notices />
            {move || has_seats.get().then(|| view! { <Seats /> })}
            {between_games}
            {redraw(move || store.app.read().speech_offer.clone().map(speech_offer))}
            <Lesson />
            <RivalLine />
            <RoundProgress />
        </Panel>
    }
}
