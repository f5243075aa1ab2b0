//! Buttons, icons and the line that reports how an action went.
//!
//! A caller adds what it needs to a component's root element, as in `<Button on:click=… />`.

use leptos::prelude::*;
use simon_core::controller::{Event, OpenEvent};
use simon_core::views::ButtonView;

use crate::components::focus::Focus;
use crate::store::GameStore;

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
    test_id: &'static str,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] is_primary: bool,
) -> impl IntoView {
    view! {
        <button class="button" class:primary=is_primary data-testid=test_id>
            {icon.map(|icon| view! { <Icon icon /> })}
            <span class="label">{label}</span>
        </button>
    }
}

/// A button of a view model, which sends its own event. That may take the button away before a second
/// handler could run, so a button that has more to do is a plain [`Button`].
#[component]
pub fn EventButton(
    button: ButtonView,
    #[prop(optional)] icon: Option<&'static str>,
    /// It ignores the second half of a double tap, however slow.
    #[prop(optional)]
    is_guarded: bool,
    /// What follows the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<Focus>();
    let ButtonView { label, test_id, event, is_primary } = button;
    let click = move |_| match event {
        Event::Open(OpenEvent::Mode(variant)) => focus.choose(variant),
        _ => store.send(event.clone()),
    };
    view! {
        <button
            class="button"
            class:primary=is_primary
            data-testid=test_id
            data-guarded=is_guarded
            on:click=click
        >
            {icon.map(|icon| view! { <Icon icon /> })}
            <span class="label">{label}</span>
            {children.map(|children| children())}
        </button>
    }
}

/// The same, with an icon in place of its label.
#[component]
pub fn IconButton(button: ButtonView, icon: &'static str) -> impl IntoView {
    let store = expect_context::<GameStore>();
    view! {
        <button
            class="icon-button"
            aria-label=button.label.clone()
            title=button.label
            data-testid=button.test_id
            on:click=move |_| store.send(button.event.clone())
        >
            <Icon icon />
        </button>
    }
}

/// A screen reader reads each change.
#[component]
pub fn Status(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <p class="status" role="status" prop:textContent=Memo::new(move |_| text.get())></p> }
}
