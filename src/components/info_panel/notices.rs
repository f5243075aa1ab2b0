//! Messages about a link, storage, sound, the language or an update.

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::NoticesView;

use crate::components::focus::Focus;
use crate::components::widgets::{Backup, Button, redraw};
use crate::store::{GameStore, Updates};

#[component]
pub fn Notices() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let updates = expect_context::<Updates>();
    let focus = expect_context::<Focus>();
    let notices = store.view(move |state| NoticesView::of(state, updates.is_waiting()));
    // A notice that goes takes its buttons with it.
    Effect::watch(move || notices.get(), move |_, _, _| focus.rest_if_lost(), false);
    let notice = move |NoticesView { message, offers_update, backup, dismiss }| {
        // How Copy everything went. It takes the message's place, since a phone has no room for both.
        let status = RwSignal::new(String::new());
        let text = move || Some(status.get()).filter(|status| !status.is_empty()).unwrap_or(message.clone());
        let apply = move |_| updates.apply();
        let close = move |_| {
            if offers_update {
                updates.postpone();
            }
            store.send(dismiss.event.clone());
        };
        view! {
            <div class="notice" data-testid="notice">
                <p prop:textContent=text></p>
                {offers_update.then(|| view! {
                    <Button label=t!("notice.apply") is_primary=true test_id="update" on:click=apply />
                })}
                {backup.map(|buttons| view! { <Backup buttons status /> })}
                <Button label=dismiss.label test_id=dismiss.test_id on:click=close />
            </div>
        }
    };
    view! { <div role="alert">{redraw(move || notices.get().map(notice))}</div> }
}
