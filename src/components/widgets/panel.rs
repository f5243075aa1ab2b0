//! One of the two areas beside the board.

use leptos::prelude::*;

/// It scrolls when its content does not fit, and then its lower edge glows until the end is in view.
#[component]
pub fn Panel(class: &'static str, label: String, children: Children) -> impl IntoView {
    view! {
        <section class=format!("panel {class}") aria-label=label>
            <div class="panel-body">{children()} <i class="scroll-hint"></i></div>
        </section>
    }
}
