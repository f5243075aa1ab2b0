//! A button for something that cannot be undone, which asks first.

use leptos::html;
use leptos::prelude::*;
use simon_core::text::t;

/// The question appears below the button, so a second tap on the same spot only puts it away again.
#[component]
pub fn Confirm(
    label: String,
    /// The test id of the button. Those of the two answers add `-cancel` and `-confirm`.
    id: &'static str,
    #[prop(into)] question: Signal<String>,
    /// The label of the answer that goes ahead.
    answer: String,
    #[prop(into)] on_confirm: Callback<()>,
    /// Further things to offer beside the question.
    #[prop(optional)]
    children: Option<ChildrenFn>,
) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let (opener, cancel) = (NodeRef::<html::Button>::new(), NodeRef::<html::Button>::new());
    Effect::new(move || _ = cancel.get().map(|cancel| cancel.focus()));
    let stop_asking = move || {
        is_asking.set(false);
        _ = opener.get_untracked().map(|opener| opener.focus());
    };
    view! {
        <button
            class="button danger"
            node_ref=opener
            data-testid=id
            aria-expanded=move || is_asking.get().to_string()
            on:click=move |_| is_asking.update(|is_asking| *is_asking = !*is_asking)
        >
            {label}
        </button>
        <Show when=move || is_asking.get()>
            <div class="confirm" role="group" aria-label=question>
                <p prop:textContent=question></p>
                {children.as_ref().map(|children| children())}
                <div class="actions">
                    <button
                        class="button"
                        node_ref=cancel
                        data-testid=format!("{id}-cancel")
                        on:click=move |_| stop_asking()
                    >
                        {t!("confirm.keep")}
                    </button>
                    <button
                        class="button danger primary"
                        data-testid=format!("{id}-confirm")
                        data-guarded
                        on:click=move |_| {
                            stop_asking();
                            on_confirm.run(());
                        }
                    >
                        {answer.clone()}
                    </button>
                </div>
            </div>
        </Show>
    }
}
