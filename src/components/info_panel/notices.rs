//! Messages about a link, storage, sound, the language or an update.

use leptos::prelude::*;
use simon_core::controller::Event;
use simon_core::text::{self, problems, t};

use crate::components::focus::Focus;
use crate::components::widgets::{Button, redraw};
use crate::store::{GameStore, Updates};

#[component]
pub fn Notices() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let updates = expect_context::<Updates>();
    let focus = expect_context::<Focus>();
    // An update reloads the page, so it waits for the game to end and for everything to be saved.
    let offers_update = Memo::new(move |_| {
        updates.is_waiting() && !store.is_under_way() && !store.page.read().has_unsaved_games
    });
    let message = Memo::new(move |_| {
        let mut sentences: Vec<String> = store.page.read().notices.iter().map(problems::notice).collect();
        sentences.extend(offers_update.get().then(|| t!("notice.update")));
        text::sentences(sentences)
    });
    let dismiss = move |_| {
        if offers_update.get() {
            updates.postpone();
        }
        store.send(Event::DismissNotices);
        focus.rest_if_lost();
    };
    let update = move || {
        view! {
            <Button
                label=t!("notice.apply")
                class:primary=true
                test_id="update"
                on:click=move |_| updates.apply()
            />
        }
    };
    let notice = move || {
        view! {
            <div class="notice" data-testid="notice">
                <p>{message.get()}</p>
                {offers_update.get().then(update)}
                <Button
                    label=if offers_update.get() { t!("notice.later") } else { t!("notice.ok") }
                    test_id="dismiss"
                    on:click=dismiss
                />
            </div>
        }
    };
    view! { <div role="alert">{redraw(move || (!message.get().is_empty()).then(notice))}</div> }
}
