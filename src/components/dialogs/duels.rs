//! The player's duels, each with the one thing to do next.

use leptos::prelude::*;
use simon_core::views::DuelRow;

use crate::components::widgets::{Confirm, EventButton, RivalPicture, Tally, icons, redraw};
use crate::store::GameStore;

#[component]
pub fn DuelList() -> impl IntoView {
    let duels = expect_context::<GameStore>().view(DuelRow::list);
    let row = |DuelRow { id, state, versus, note, button, remove }| {
        let (name, about) = (versus.rival.clone(), id.clone());
        view! {
            <li data-duel=state>
                <RivalPicture name picture=versus.rival_picture attr:aria-hidden="true" />
                <div class="about" id=id>
                    <p class="who"><bdi translate="no">{versus.rival}</bdi>" "<Tally tally=versus.tally /></p>
                    <p class="note">{note}</p>
                </div>
                <EventButton button attr:aria-describedby=about />
                <Confirm confirm=remove icon=icons::BIN />
            </li>
        }
    };
    view! { <ol class="duels">{redraw(move || duels.get().into_iter().map(row).collect_view())}</ol> }
}
