//! Buttons that hand a message to the share sheet or the clipboard.

use std::fmt;

use leptos::prelude::*;
use leptos::task::spawn_local;
use simon_core::controller::Event;
use simon_core::records::Id;
use simon_core::text::t;

use crate::browser::history;
use crate::browser::share::{self, Sent, Shareable};
use crate::components::widgets::{Button, icons};
use crate::store::GameStore;

#[derive(Clone, Default)]
pub struct Message {
    text: String,
    link: String,
    /// The duel whose move this is, which is marked as sent once the message has gone.
    duel: Option<Id>,
}

impl Message {
    pub fn new(text: String, fragment: &str) -> Self {
        Self { text, link: history::link(fragment), duel: None }
    }

    pub fn in_duel(self, duel: Option<Id>) -> Self {
        Self { duel, ..self }
    }

    fn mark_sent(&self, store: GameStore) {
        if let Some(uid) = self.duel {
            store.send(Event::Sent(uid));
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}\n{}", self.text, self.link)
    }
}

pub fn can_send() -> bool {
    Shareable::message("Simon", &history::link("")).is_supported()
}

/// Opens the share sheet, or where there is none, copies.
#[component]
pub fn SendButton(label: String, message: Signal<Message>, status: RwSignal<String>) -> impl IntoView {
    if !can_send() {
        return view! { <CopyButton label message status /> }.into_any();
    }
    let store = expect_context::<GameStore>();
    let send = move |_| {
        let message = message.get_untracked();
        let sending = Shareable::message(&message.text, &message.link).send();
        report(status, async move {
            match sending.await {
                Sent::Failed => return t!("share.failed", message = message.to_string()),
                Sent::Done => message.mark_sent(store),
                Sent::Cancelled => {}
            }
            String::new()
        });
    };
    view! { <Button icon=icons::SHARE label test_id="send" on:click=send /> }.into_any()
}

#[component]
pub fn CopyButton(label: String, message: Signal<Message>, status: RwSignal<String>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let copy = move |_| {
        let message = message.get_untracked();
        let copying = share::copy(&message.to_string());
        report(status, async move {
            if !copying.await {
                return t!("share.copy_failed", message = message.to_string());
            }
            message.mark_sent(store);
            t!("share.copied")
        });
    };
    view! { <Button icon=icons::COPY label test_id="copy" on:click=copy /> }
}

fn report(status: RwSignal<String>, outcome: impl Future<Output = String> + 'static) {
    status.set(String::new());
    // The dialog may have closed by the time the browser answers.
    spawn_local(async move { _ = status.try_set(outcome.await) });
}
