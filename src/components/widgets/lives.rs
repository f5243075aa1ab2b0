//! Lives as a row of hearts, and the Daily's streak as a flame.

use leptos::prelude::*;
use simon_core::views::{LivesView, StreakView};

use super::buttons::Icon;
use super::icons;

#[component]
pub fn Lives(lives: LivesView) -> impl IntoView {
    let heart = |life| {
        view! {
            <svg class="icon" class:spent={ lives.left <= life } viewBox="0 0 24 24" aria-hidden="true">
                <path d=icons::HEART />
            </svg>
        }
    };
    let hearts = (0..lives.total).map(heart).collect_view();
    view! {
        <p class="lives">
            <span class="visually-hidden" prop:textContent=lives.in_words></span>
            {hearts}
        </p>
    }
}

#[component]
pub fn Streak(streak: StreakView) -> impl IntoView {
    view! {
        <b class="streak" class:visually-hidden=streak.days == 0 translate="no" aria-hidden="true">
            <Icon icon=icons::FLAME />
            <span data-testid="streak">{streak.days}</span>
        </b>
        <span class="visually-hidden">" "{streak.in_words}</span>
    }
}
