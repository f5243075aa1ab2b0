//! Buttons and their icons.

use leptos::prelude::*;

#[component]
pub fn Button(
    label: &'static str,
    testid: &'static str,
    /// `primary` or `danger`.
    #[prop(optional)]
    tone: &'static str,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button class="button" data-tone=tone data-testid=testid on:click=move |_| on_press.run(())>
            {label}
        </button>
    }
}

/// A symbol from the sprite in `index.html`.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("#{name}-icon") />
        </svg>
    }
}
