//! START, which also resumes a paused game. It is `aria-disabled` during a game, since a
//! `disabled` button would drop the focus.

use leptos::prelude::*;
use simon_core::controller::StartState;

use crate::browser;
use crate::components::focus::Focus;
use crate::store::GameStore;

#[component]
pub fn StartButton() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<Focus>();
    let state = move || store.board.read().start;
    let restarts = move || state() == StartState::Restarts;
    let offers_speech = move || store.board.read().is_first_game && store.app.read().speech_offer.is_some();

    // In Encore, START ends a running game. So the focus leaves it as a game begins, and Enter restarts only
    // if the player brings the focus back.
    let has_begun =
        store.board.part(|board| board.start == StartState::Restarts && board.countdown.is_some());
    Effect::new(move || {
        if has_begun.get() && focus.start.get_untracked().is_some_and(|start| browser::focus::is_on(&start)) {
            focus.rest();
        }
    });

    view! {
        <button
            class="start"
            node_ref=focus.start
            translate="no"
            data-testid="start"
            aria-describedby=move || offers_speech().then_some("speech-offer")
            aria-label=move || store.board.read().hub_label.clone()
            data-guarded=move || restarts() || store.board.read().hub_label.is_some()
            aria-disabled=move || (state() == StartState::Unavailable).to_string()
            on:click=move |_| store.send(store.board.with_untracked(|board| board.hub_event.clone()))
        >
            {move || store.board.read().hub_label.is_none().then_some("START")}
        </button>
    }
}
