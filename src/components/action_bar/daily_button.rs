//! Opens the Daily, and shows the streak and whether today's is done.

use leptos::prelude::*;
use simon_core::controller::Event;
use simon_core::game::Mode;
use simon_core::text::{modes, t};

use crate::components::widgets::{Icon, icons};
use crate::store::GameStore;

#[component]
pub fn DailyButton() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let streak = move || store.page.read().dailies.streak;
    let is_done = move || store.page.read().is_daily_done;
    let in_words = move || {
        let today = if is_done() { t!("daily.done") } else { t!("daily.to_play") };
        format!(" {}", modes::list([t!("daily.streak", count = streak()), today]))
    };
    view! {
        <button
            class="button daily"
            class:done=is_done
            data-testid="open-daily"
            on:click=move |_| store.send(Event::Choose(Mode::Daily.into()))
        >
            <span class="label">{modes::name(Mode::Daily)}" "</span>
            <b class="streak" class:visually-hidden=move || streak() == 0 translate="no" aria-hidden="true">
                <Icon icon=icons::FLAME />
                <span data-testid="streak">{streak}</span>
            </b>
            <Icon icon=icons::TICK />
            <span class="visually-hidden" prop:textContent=in_words></span>
        </button>
    }
}
