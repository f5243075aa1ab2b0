//! One sheet for sharing a game: its picture, and a button that sends the message and its link.

mod picture;
mod send_button;

use leptos::prelude::*;
use simon_core::controller::{Dialog, Event, GameResult, Sharing};
use simon_core::records::Name;
use simon_core::text::share::{self, Picture};
use simon_core::text::{duel, t};

use super::widgets::{NameField, Status};
use crate::store::GameStore;
use picture::{Preview, SaveButton, draw};
use send_button::{CopyButton, can_send};
pub use send_button::{Message, SendButton};

/// `dialog` says what to share: a stored game, a duel, or the result on the board.
#[component]
pub fn Share(dialog: Dialog) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let sharing = Memo::new(move |_| {
        store.archive(|archive| match dialog {
            Dialog::Share(id) => Sharing::of(archive, GameResult::stored(archive, id), None),
            Dialog::ShareDuel(uid) => {
                Sharing::of(archive, None, archive.duel(store.page.read().player.id(), uid))
            }
            _ => Sharing::of(archive, store.result.get(), None),
        })
    });
    let first = sharing.get_untracked()?;
    let status = RwSignal::new(String::new());
    let read = move |write: fn(&Sharing) -> Option<Message>| {
        Signal::derive(move || sharing.read().as_ref().and_then(write).unwrap_or_default())
    };
    let message = read(|it| {
        Some(Message::new(share::text(it), &it.fragment).in_duel(it.duel.as_ref().map(|duel| duel.uid)))
    });
    let replay = read(|it| Some(Message::new(t!("share.watch"), it.replay_fragment.as_ref()?)));
    let words = Memo::new(move |_| sharing.read().as_ref()?.result.as_ref().map(Picture::of));
    let picture = draw(words);

    let signature = first.game_to_sign.map(|id| {
        view! {
            <NameField
                label=t!("player.your_name")
                initial=Name::default()
                on_input=move |name: Name| store.send(Event::Sign(id, name))
            />
        }
    });
    let replay_button = move || {
        view! {
            <div class="actions" data-testid="share-replay">
                <SendButton message=replay status label=t!("share.replay") />
            </div>
        }
    };

    Some(view! {
        {first.duel.map(|it| view! { <p class="addressee" data-testid="addressee">{duel::addressee(&it)}</p> })}
        {first.result.is_some().then(|| view! { <Preview picture words /> })}
        {signature}
        <div class="actions" data-testid="share-summary">
            <SendButton
                message
                status
                label=if can_send() { t!("share.share") } else { t!("share.copy_message") }
                class:primary=true
            />
            {can_send().then(|| view! { <CopyButton message status label=t!("share.copy") /> })}
        </div>
        <div class="actions">
            {first.replay_fragment.is_some().then(replay_button)}
            {first.result.is_some().then(|| view! { <SaveButton picture words /> })}
        </div>
        // As the dialog's foot it stays in view, however far the dialog is scrolled.
        <Status
            text=status
            class:dialog-foot=move || !status.read().is_empty()
            attr:data-testid="share-status"
        />
    })
}
