//! Names the mode, and opens the picker.

use leptos::prelude::*;

use crate::components::widgets::Icon;
use crate::store::{GameStore, Sheet, Sheets};

#[component]
pub fn ModeButton() -> impl IntoView {
    let (game, sheets) = (GameStore::here(), Sheets::here());
    view! {
        <button class="mode" data-testid="open-modes" aria-haspopup="dialog" on:click=move |_| sheets.open(Sheet::Modes)>
            <small>"Mode "</small>
            <span>{move || game.variant.get().title()}</span>
            <Icon name="down" />
        </button>
    }
}
