//! The Daily's number, the time until the next, and the last seven days.

use leptos::prelude::*;
use simon_core::text::{DateStyle, date, result, t};

use crate::store::{GameStore, Midnight};

#[component]
pub fn DailyLabel() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let Midnight(minutes_left) = expect_context();
    let text = move || {
        let title = result::daily_title(game.day.get());
        match minutes_left.get() {
            // A game that ran past midnight.
            _ if game.day.get() != game.today.get() => t!("daily.next_is_ready", title = title),
            minutes => t!("daily.next_in", title = title, hours = minutes / 60, minutes = minutes % 60),
        }
    };
    view! { <p class="eyebrow" data-testid="daily" prop:textContent=text></p> }
}

#[component]
pub fn Week() -> impl IntoView {
    let game = expect_context::<GameStore>();
    view! {
        <ol class="week" aria-label=t!("daily.week") data-testid="week">
            <For each=move || game.dailies.get().week key=|&day| day let((day, reached))>
                <li class:played=reached.is_some()>
                    <span class="visually-hidden">
                        {date(day, DateStyle::DayAndMonth)}" "
                        {reached.is_none().then(|| t!("daily.not_played"))}
                    </span>
                    <b>{reached}</b>
                    <span aria-hidden="true">{date(day, DateStyle::WeekdayLetter)}</span>
                </li>
            </For>
        </ol>
    }
}
