//! The Daily's number and streak, and the last seven days or the day's table of friends.

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::{DailyView, DayView, TableRow};

use crate::components::widgets::Streak;
use crate::store::Midnight;

#[component]
pub fn DailyLine(daily: DailyView) -> impl IntoView {
    let Midnight(minutes_left) = expect_context();
    let streak = daily.streak.clone();
    let is_done = streak.is_done;
    view! {
        <div class="daily-line" class:done=is_done>
            <p
                class="eyebrow"
                data-testid="daily"
                prop:textContent=move || daily.label(minutes_left.get())
            ></p>
            <Streak streak />
        </div>
    }
}

#[component]
pub fn FriendsOrWeek(daily: DailyView) -> impl IntoView {
    let day = |DayView { letter, in_words, reached }| {
        view! {
            <li class:played=reached.is_some()>
                <span class="visually-hidden">{in_words}</span>
                <b>{reached}</b>
                <span aria-hidden="true">{letter}</span>
            </li>
        }
    };
    let chip = |TableRow { name, is_own, length, mark }| {
        let mark = mark.map(|mark| view! { <small>{mark}</small>" " });
        view! { <li class:own=is_own><bdi translate="no">{name}</bdi>" "<b>{length}</b>" "{mark}</li> }
    };
    if daily.table.is_empty() {
        let days = daily.week.into_iter().map(day).collect_view();
        return view! { <ol class="week" aria-label=t!("daily.week") data-testid="week">{days}</ol> }
            .into_any();
    }
    view! {
        <ol class="friends" aria-label=t!("friends.label") data-testid="friends">
            {daily.table.into_iter().map(chip).collect_view()}
        </ol>
    }
    .into_any()
}
