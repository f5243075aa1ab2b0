//! Messages about a link, storage, sound, the language or an update.

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::NoticesView;

use crate::components::focus::Focus;
use crate::components::widgets::{Button, EventButton, redraw};
use crate::store::{GameStore, Updates};

#[component]
pub fn Notices() -> impl IntoView {
    let (updates, focus) = (expect_context::<Updates>(), expect_context::<Focus>());
    let notices =
        expect_context::<GameStore>().view(move |state| NoticesView::of(state, updates.is_waiting()));
    // A notice that goes takes its buttons with it.
    Effect::watch(move || notices.track(), move |_, _, _| focus.rest_if_lost(), false);
    let update = move || {
        view! {
            <Button
                label=t!("notice.apply")
                is_primary=true
                test_id="update"
                on:click=move |_| updates.apply()
            />
        }
    };
    let notice = move |NoticesView { message, offers_update, dismiss }| {
        view! {
            <div class="notice" data-testid="notice">
                <p>{message}</p>
                {offers_update.then(update)}
                <EventButton button=dismiss on:click=move |_| _ = offers_update.then(|| updates.postpone()) />
            </div>
        }
    };
    view! { <div role="alert">{redraw(move || notices.get().map(notice))}</div> }
}
