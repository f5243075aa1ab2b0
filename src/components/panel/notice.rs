//! Messages about a link, storage or an update. An update is offered only between games.

use leptos::prelude::*;

use crate::components::focus;
use crate::components::widgets::{Button, Line};
use crate::store::{GameStore, Notices, Updates};

#[component]
pub fn Notice() -> impl IntoView {
    let (game, notices, updates) = (GameStore::here(), Notices::here(), Updates::here());
    let offered = Memo::new(move |_| updates.waiting() && !game.stage.get().under_way());
    let notice = move || {
        let (mut messages, update) = (notices.messages(), offered.get());
        messages.extend(update.then(|| "A new version of Simon is ready.".into()));
        if messages.is_empty() {
            return ().into_any();
        }
        let dismiss = move || {
            notices.dismiss();
            if update {
                updates.postpone();
            }
        };
        focus::hand_back_on_cleanup();
        let offer = || view! { <Button label="Update" testid="update" tone="primary" on_press=move || updates.apply() /> };
        view! {
            <div class="notice" data-testid="notice">
                <Line text=messages.join(" ") />
                {update.then(|| offer().into_any())}
                <Button label=if update { "Later" } else { "OK" } testid="dismiss" on_press=dismiss />
            </div>
        }
        .into_any()
    };
    view! {
        <div class="notices" role="alert">
            {notice}
        </div>
    }
}
