//! Lives as a row of hearts.

use leptos::prelude::*;
use simon_core::text::play;

use super::buttons::Icon;
use super::icons;

#[component]
pub fn Lives(total: usize, #[prop(into)] left: Signal<usize>) -> impl IntoView {
    view! {
        <p class="lives">
            <span class="visually-hidden" prop:textContent=move || play::lives_left(left.get())></span>
            {(0..total)
                .map(|life| view! { <Icon icon=icons::HEART class:spent=move || left.get() <= life /> })
                .collect_view()}
        </p>
    }
}
