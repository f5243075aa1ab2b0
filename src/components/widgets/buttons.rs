//! Buttons, icons and the line that reports how an action went.
//!
//! A caller adds what it needs to a component's root element, as in `<Button on:click=… class:primary=true />`.

use leptos::prelude::*;

#[component]
pub fn Icon(icon: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon />
        </svg>
    }
}

#[component]
pub fn Button(
    label: String,
    #[prop(optional)] test_id: Option<&'static str>,
    #[prop(optional)] icon: Option<&'static str>,
) -> impl IntoView {
    view! {
        <button class="button" data-testid=test_id>
            {icon.map(|icon| view! { <Icon icon /> })}
            <span class="label">{label}</span>
        </button>
    }
}

#[component]
pub fn IconButton(label: String, icon: &'static str, test_id: &'static str) -> impl IntoView {
    view! {
        <button class="icon-button" aria-label=label.clone() title=label data-testid=test_id>
            <Icon icon />
        </button>
    }
}

/// A screen reader reads each change.
#[component]
pub fn Status(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class="status" role="status" prop:textContent=text></p> }
}
