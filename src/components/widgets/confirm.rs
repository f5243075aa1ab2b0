//! A button for something that cannot be undone, which asks first.

use leptos::html;
use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::{ButtonView, ConfirmView};

use super::buttons::Icon;
use crate::store::GameStore;

/// The question appears below the button, so a second tap on the same spot only puts it away again.
/// The test ids of the two answers add `-cancel` and `-confirm` to the button's.
#[component]
pub fn Confirm(
    #[prop(into)] confirm: Signal<ConfirmView>,
    /// Stands in place of the button's label.
    #[prop(optional)]
    icon: Option<&'static str>,
    /// Further things to offer beside the question.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let ConfirmView { button: ButtonView { label, test_id, .. }, answer, .. } = confirm.get_untracked();
    let question = move || confirm.get().question;
    let is_asking = RwSignal::new(false);
    let opener = NodeRef::<html::Button>::new();
    let cancel = NodeRef::<html::Button>::new();
    // The safe answer takes the focus as the question appears.
    Effect::new(move || {
        if let Some(cancel) = cancel.get() {
            _ = cancel.focus();
        }
    });
    let stop_asking = move || {
        is_asking.set(false);
        if let Some(opener) = opener.get_untracked() {
            _ = opener.focus();
        }
    };
    let go_ahead = move |_| {
        let ConfirmView { button, is_ready, .. } = confirm.get_untracked();
        if is_ready {
            stop_asking();
            store.send(button.event);
        }
    };
    let text = icon.is_none().then(|| label.clone());
    let icon_label = icon.is_some().then_some(label);
    view! {
        <button
            class=if icon.is_some() { "icon-button" } else { "button danger" }
            node_ref=opener
            data-testid=test_id
            aria-label=icon_label.clone()
            title=icon_label
            aria-expanded=move || is_asking.get().to_string()
            on:click=move |_| is_asking.update(|is_asking| *is_asking = !*is_asking)
        >
            {icon.map(|icon| view! { <Icon icon /> })}
            {text}
        </button>
        <Show when=move || is_asking.get()>
            <div class="confirm" role="group" aria-label=question>
                <p prop:textContent=question></p>
                {children.as_ref().map(|children| children())}
                <div class="actions">
                    <button
                        class="button"
                        node_ref=cancel
                        data-testid=format!("{test_id}-cancel")
                        on:click=move |_| stop_asking()
                    >
                        {t!("confirm.keep")}
                    </button>
                    <button
                        class="button danger primary"
                        data-testid=format!("{test_id}-confirm")
                        data-guarded
                        aria-disabled=move || (!confirm.read().is_ready).to_string()
                        on:click=go_ahead
                    >
                        {answer.clone()}
                    </button>
                </div>
            </div>
        </Show>
    }
}
