//! One sheet for sharing a game: its picture, the message that will go, and the buttons that send it.

mod picture;

use leptos::prelude::*;

use simon_core::records::Name;
use simon_core::text::t;
use simon_core::views::ShareView;

use crate::browser::history;
use crate::components::widgets::{NameField, SendButtons, Status, can_send};
use crate::store::GameStore;
use picture::{Preview, SaveButton, draw};

#[component]
pub fn Share() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let share = store.view(|state| ShareView::of(state, &history::address()).unwrap_or_default());
    // Giving a name changes the words, but none of the parts.
    let ShareView { addressee, picture, asks_for_name, message, replay, replay_warning } =
        share.get_untracked();
    let words = Memo::new(move |_| share.read().picture.clone());
    let (drawn, status) = (draw(words), RwSignal::new(String::new()));
    let label =
        if can_send() { store.app.read_untracked().dialog_title.clone() } else { t!("share.copy_message") };
    let replay_buttons = |_| {
        let message = move || share.read().replay.clone().unwrap_or_default();
        view! {
            <div class="actions" data-testid="share-replay">
                <SendButtons message status label=t!("share.replay") copy_label=t!("share.copy_link") />
            </div>
        }
    };
    (!message.link.is_empty()).then(|| view! {
        {addressee.map(|addressee| view! { <p class="addressee" data-testid="addressee">{addressee}</p> })}
        {picture.is_some().then(|| view! { <Preview picture=drawn words /> })}
        {asks_for_name.then(|| view! { <NameField label=t!("player.your_name") name=Name::default() /> })}
        <div class="actions" data-testid="share-summary">
            <SendButtons
                message=move || share.read().message.clone()
                status
                label
                copy_label=t!("share.copy")
                is_primary=true
            />
        </div>
        <p class="message" dir="auto" translate="no" data-testid="share-text">
            {move || share.read().message.text.clone()} "\n"
            <bdi dir="ltr">{move || share.read().message.link.clone()}</bdi>
        </p>
        <div class="actions">
            {replay.map(replay_buttons)}
            {picture.is_some().then(|| view! { <SaveButton picture=drawn words /> })}
        </div>
        {replay_warning.map(|warning| view! { <p class="note" data-testid="long-replay">{warning}</p> })}
        // As the dialog's foot it stays in view, however far the dialog is scrolled.
        <Status
            text=status
            class:dialog-foot=move || !status.read().is_empty()
            attr:data-testid="share-status"
        />
    })
}
