//! Buttons that hand a message to the share sheet or the clipboard.

use leptos::prelude::*;
use leptos::task::spawn_local;
use simon_core::text::t;
use simon_core::views::ShareText;

use super::buttons::Button;
use super::icons;
use crate::browser::history;
use crate::browser::share::{self, Sent, Shareable};
use crate::store::GameStore;

/// Whether the browser has a share sheet that takes a message.
pub fn can_send() -> bool {
    Shareable::message("Simon", &history::address()).is_supported()
}

/// One button that opens the share sheet, and one that copies. With no share sheet, the first copies.
#[component]
pub fn SendButtons(
    label: String,
    copy_label: String,
    #[prop(into)] message: Signal<ShareText>,
    status: RwSignal<String>,
    #[prop(optional)] is_primary: bool,
) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let mark_sent = move |message: ShareText| message.on_sent.into_iter().for_each(|event| store.send(event));
    let send = move |_| {
        let message = message.get_untracked();
        let sending = Shareable::message(&message.text, &message.link).send();
        report(status, async move {
            match sending.await {
                Sent::Failed => return t!("share.failed", message = message.whole()),
                Sent::Done => mark_sent(message),
                Sent::Cancelled => {}
            }
            String::new()
        });
    };
    let copy = move |_| {
        let message = message.get_untracked();
        let copying = share::copy(&message.whole());
        report(status, async move {
            if !copying.await {
                return t!("share.copy_failed", message = message.whole());
            }
            mark_sent(message);
            t!("share.copied")
        });
    };
    let (send_label, copy_label) = if can_send() { (Some(label), copy_label) } else { (None, label) };
    view! {
        {send_label.map(|label| view! {
            <Button icon=icons::SHARE label test_id="send" is_primary on:click=send />
        })}
        <Button
            icon=icons::COPY
            label=copy_label
            test_id="copy"
            is_primary=is_primary && !can_send()
            on:click=copy
        />
    }
}

/// Copies the text that `text` gives when the button is pressed.
#[component]
pub fn CopyButton(
    label: String,
    test_id: &'static str,
    #[prop(into)] text: Callback<(), String>,
    status: RwSignal<String>,
    /// What `status` says if the text could not be copied.
    failure: String,
) -> impl IntoView {
    let copy = move |_| {
        let copying = share::copy(&text.run(()));
        let failure = failure.clone();
        report(status, async { if copying.await { t!("share.copied") } else { failure } });
    };
    view! { <Button icon=icons::COPY label test_id on:click=copy /> }
}

/// Empties `status`, and puts the outcome there when it is known.
pub fn report(status: RwSignal<String>, outcome: impl Future<Output = String> + 'static) {
    status.set(String::new());
    // The dialog may have closed by the time the browser answers.
    spawn_local(async move { _ = status.try_set(outcome.await) });
}
