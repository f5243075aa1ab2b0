//! The player's duels, each with the one thing to do next.

use leptos::prelude::*;
use simon_core::views::DuelRow;

use crate::components::widgets::{Confirm, EventButton, OpenLink, Tally, icons, redraw};
use crate::store::GameStore;

#[component]
pub fn DuelList() -> impl IntoView {
    let duels = expect_context::<GameStore>().view(DuelRow::list);
    let row = |DuelRow { id, state, versus, note, button, remove }| {
        let [_, (picture, name)] = versus.sides;
        let about = id.clone();
        view! {
            <li data-duel=state>
                <span class="avatar" translate="no">{picture}</span>
                <div class="about" id=id>
                    <p class="who"><bdi translate="no">{name}</bdi>" "<Tally tally=versus.tally /></p>
                    <p class="note">{note}</p>
                </div>
                <EventButton button attr:aria-describedby=about />
                <Confirm confirm=remove icon=icons::BIN />
            </li>
        }
    };
    view! {
        <ol class="duels">{redraw(move || duels.get().into_iter().map(row).collect_view())}</ol>
        <OpenLink />
    }
}
