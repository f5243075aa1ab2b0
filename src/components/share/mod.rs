//! One sheet for sharing a game: its picture, and a button that sends the message and its link.

mod picture;
mod send_button;

use leptos::prelude::*;
use simon_core::controller::{Event, GameResult};
use simon_core::records::{Id, Link, Name, Summary};
use simon_core::text::share::{self, Picture};
use simon_core::text::t;

use super::widgets::{NameField, Status};
use crate::browser::history;
use crate::store::GameStore;
use picture::{Preview, SaveButton, draw};
pub use send_button::SendButton;
use send_button::{CopyButton, can_send};

/// `id` is a stored game's, or `None` for the result on the board.
#[component]
pub fn Share(id: Option<Id>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let result = Memo::new(move |_| match id {
        Some(id) => store.archive(|archive| GameResult::stored(archive, id)),
        None => store.result.get(),
    });
    let status = RwSignal::new(String::new());
    let read = move |write: fn(&GameResult, GameStore) -> String| {
        Signal::derive(move || result.read().as_ref().map(|result| write(result, store)).unwrap_or_default())
    };
    let message = read(|result, store| {
        let Summary { player, day, .. } = result.summary;
        let streak = store.archive(|archive| archive.history().streak_until(player, day));
        format!("{}\n{}", share::message(result, streak), history::link(&result.fragment()))
    });
    let replay = read(|result, _| {
        let fragment = result.replay_fragment().filter(|fragment| Link::fits(fragment));
        fragment
            .map(|fragment| format!("{}\n{}", t!("share.watch"), history::link(&fragment)))
            .unwrap_or_default()
    });

    let words = Memo::new(move |_| result.read().as_ref().map(Picture::of));
    let picture = draw(words);

    // With several players, each has a name already.
    let signable = result
        .get_untracked()
        .filter(|it| it.seats.len() == 1 && store.page.read_untracked().players.len() == 1);
    let signature = signable.map(|GameResult { id, summary, .. }| {
        view! {
            <NameField
                label=t!("player.your_name")
                initial=summary.name
                on_input=move |name: Name| store.send(Event::Sign(id, name))
            />
        }
    });
    let has_replay = !replay.get_untracked().is_empty();
    let replay_button = move || {
        view! {
            <div class="actions" data-testid="share-replay">
                <SendButton message=replay status label=t!("share.replay") />
            </div>
        }
    };

    view! {
        <Preview picture words />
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
            {has_replay.then(replay_button)}
            <SaveButton picture words />
        </div>
        // As the dialog's foot it stays in view, however far the dialog is scrolled.
        <Status
            text=status
            class:dialog-foot=move || !status.read().is_empty()
            attr:data-testid="share-status"
        />
    }
}
