//! Opens the Daily, and shows the streak and whether today's is done.

use leptos::prelude::*;
use simon_core::controller::Event;
use simon_core::game::Mode;
use simon_core::text::{modes, t};

use crate::components::widgets::{Icon, icons};
use crate::store::GameStore;

#[component]
pub fn DailyButton() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let streak = move || game.dailies.read().streak;
    let is_open = move || game.variant.get().mode() == Mode::Daily;
    let is_done = move || {
        game.revision.track();
        let attempt = game.dailies.read().attempt;
        attempt.is_some_and(|id| game.ask(|state| state.archive().history().entry(id).is_some()))
    };
    let in_words = move || {
        let today = if is_done() { t!("daily.done") } else { t!("daily.to_play") };
        modes::list([t!("daily.streak", count = streak()), today])
    };
    view! {
        <button
            class="button daily"
            class:done=is_done
            data-testid="open-daily"
            on:click=move |_| game.send(Event::Choose(Mode::Daily.into()))
        >
            <span class:visually-hidden=is_open>{modes::name(Mode::Daily)}" "</span>
            <b class="streak" class:visually-hidden=move || streak() == 0 && !is_open() aria-hidden="true">
                <Icon icon=icons::FLAME />
                <span data-testid="streak" prop:textContent=move || streak().to_string()></span>
            </b>
            <Show when=move || is_open() && game.result.read().is_none()>
                <span
                    aria-hidden="true"
                    prop:textContent=move || t!("daily.streak_unit", count = streak())
                ></span>
            </Show>
            <Show when=move || is_done() && !is_open()>
                <Icon icon=icons::TICK />
            </Show>
            <span class="visually-hidden" prop:textContent=move || format!(" {}", in_words())></span>
        </button>
    }
}
