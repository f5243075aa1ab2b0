//! The Daily's number, the time until the next, and the last seven days.

use chrono::NaiveDate;
use leptos::prelude::*;
use simon_core::text::{DateStyle, date, result, t};

use crate::components::widgets::redraw;
use crate::store::{GameStore, Midnight};

#[component]
pub fn DailyLabel() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let Midnight(minutes_left) = expect_context();
    let text = move || {
        let title = result::daily_title(store.page.read().day);
        match minutes_left.get() {
            // A game that ran past midnight.
            _ if store.page.read().day != store.page.read().today => t!("daily.next_is_ready", title = title),
            minutes => t!("daily.next_in", title = title, hours = minutes / 60, minutes = minutes % 60),
        }
    };
    view! { <p class="eyebrow" data-testid="daily" prop:textContent=text></p> }
}

#[component]
pub fn Week() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let day = |&(day, reached): &(NaiveDate, Option<u32>)| {
        view! {
            <li class:played=reached.is_some()>
                <span class="visually-hidden">
                    {date(day, DateStyle::DayAndMonth)}" " {reached.is_none().then(|| t!("daily.not_played"))}
                </span>
                <b>{reached}</b>
                <span aria-hidden="true">{date(day, DateStyle::WeekdayLetter)}</span>
            </li>
        }
    };
    view! {
        <ol class="week" aria-label=t!("daily.week") data-testid="week">
            {redraw(move || store.page.read().dailies.week.iter().map(day).collect_view())}
        </ol>
    }
}
