//! Buttons that hand a message to the share sheet or the clipboard.

use leptos::prelude::*;
use leptos::task::spawn_local;
use simon_core::text::t;

use crate::browser::share::{self, Shareable};
use crate::components::widgets::{Button, icons};

pub fn can_send() -> bool {
    Shareable::text("Simon").is_supported()
}

/// Opens the share sheet, or where there is none, copies.
#[component]
pub fn SendButton(label: String, message: Signal<String>, status: RwSignal<String>) -> impl IntoView {
    if !can_send() {
        return view! { <CopyButton label message status /> }.into_any();
    }
    let send = move |_| {
        let message = message.get_untracked();
        let sending = Shareable::text(&message).send();
        report(status, async move {
            if sending.await { String::new() } else { t!("share.failed", message = message) }
        });
    };
    view! { <Button icon=icons::SHARE label test_id="send" on:click=send /> }.into_any()
}

#[component]
pub fn CopyButton(label: String, message: Signal<String>, status: RwSignal<String>) -> impl IntoView {
    let copy = move |_| {
        let message = message.get_untracked();
        let copying = share::copy(&message);
        report(status, async move {
            if copying.await { t!("share.copied") } else { t!("share.copy_failed", message = message) }
        });
    };
    view! { <Button icon=icons::COPY label test_id="copy" on:click=copy /> }
}

fn report(status: RwSignal<String>, outcome: impl Future<Output = String> + 'static) {
    status.set(String::new());
    // The dialog may have closed by the time the browser answers.
    spawn_local(async move { _ = status.try_set(outcome.await) });
}
