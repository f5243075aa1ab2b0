//! The Share dialog: one thing on show, and one pair of buttons that hand it over.

mod picture;

use leptos::prelude::*;
use simon_core::records::Name;
use simon_core::text::t;
use simon_core::views::{ShareChoice, ShareText, ShareView, Shown};

use crate::browser::history;
use crate::components::widgets::{NameField, Segmented, SendButtons, Status, can_send, redraw};
use crate::store::GameStore;
use picture::{PictureButtons, Preview, draw};

#[component]
pub fn Share() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let chosen = RwSignal::new(ShareChoice::Message);
    let share = store.view(move |state| ShareView::of(state, &history::address(), chosen.get()));
    // The choices are drawn once, so that they keep the focus. The name's field stays once it is filled in.
    let ShareView { choices, asks_for_name, .. } = share.get_untracked()?;

    let message = Signal::derive(move || match share.get().map(|share| share.shown) {
        Some(Shown::Text(message)) => message,
        _ => ShareText::default(),
    });
    let words = Memo::new(move |_| match share.get()?.shown {
        Shown::Picture(words) => Some(words),
        Shown::Text(_) => None,
    });
    let picture = draw(words);
    let status = RwSignal::new(String::new());
    let on_choose = Callback::new(move |choice| {
        status.set(String::new());
        chosen.set(choice);
    });

    let shown = move || match chosen.get() {
        ShareChoice::Picture => view! { <Preview picture words /> }.into_any(),
        _ => view! { <MessageText message /> }.into_any(),
    };
    let note = move || {
        let note = share.get()?.note?;
        Some(view! { <p class="note" data-testid="share-note">{note}</p> })
    };
    let buttons = move || match chosen.get() {
        ShareChoice::Picture => view! { <PictureButtons picture status /> }.into_any(),
        _ => {
            let label = if can_send() { t!("share.send") } else { t!("share.copy_message") };
            view! { <SendButtons message status label copy_label=t!("share.copy") is_primary=true /> }
                .into_any()
        }
    };
    Some(view! {
        {(choices.choices.len() > 1).then(|| view! { <Segmented choices on_choose class:share-choice=true /> })}
        {redraw(shown)}
        {redraw(note)}
        {asks_for_name.then(|| view! { <NameField label=t!("player.your_name") name=Name::default() /> })}
        // As the dialog's foot these stay in view, however long the message is.
        <div class="dialog-foot share-foot">
            <div class="actions">{redraw(buttons)}</div>
            <Status text=status attr:data-testid="share-status" />
        </div>
    })
}

#[component]
fn MessageText(message: Signal<ShareText>) -> impl IntoView {
    view! {
        <p class="message" dir="auto" translate="no" data-testid="share-text">
            {move || message.get().text} "\n"
            <bdi dir="ltr">{move || message.get().link}</bdi>
        </p>
    }
}
