//! What is on the board, and the buttons that open dialogs and switch the sound.

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::{ButtonView, HeaderView};

use super::widgets::{Icon, IconButton, icons};
use crate::store::GameStore;

#[component]
pub fn Header() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let header = store.view(HeaderView::of);
    let switch_player = move |(button, picture): (ButtonView, &'static str)| {
        view! {
            <button
                class="icon-button"
                data-testid=button.test_id
                aria-label=button.label.clone()
                title=button.label
                on:click=move |_| store.send(button.event.clone())
            >
                <span class="avatar" translate="no">{picture}</span>
            </button>
        }
    };
    move || {
        let HeaderView { picker, has_long_name, details, has_owed_move, players, dialogs, is_muted } =
            header.get();
        let [scores, help, settings] = dialogs;
        view! {
            <header>
                <h1 class="visually-hidden" translate="no">"Simon"</h1>
                <button
                    class="mode"
                    class:long=has_long_name
                    class:owed=has_owed_move
                    data-testid=picker.test_id
                    aria-haspopup="dialog"
                    on:click=move |_| store.send(picker.event.clone())
                >
                    <span prop:textContent=picker.label></span>
                    <span class="visually-hidden" prop:textContent=details></span>
                    <Icon icon=icons::DOWN />
                </button>
                {players.map(switch_player)}
                <IconButton icon=icons::CUP button=scores />
                <IconButton icon=icons::HELP button=help />
                <IconButton icon=icons::SLIDERS button=settings />
                <button
                    class="icon-button"
                    data-testid="mute"
                    aria-label=t!("settings.mute")
                    title=t!("settings.mute")
                    aria-pressed=is_muted.to_string()
                    on:click=move |_| store.toggle_mute()
                >
                    <Icon icon=if is_muted { icons::MUTED } else { icons::SOUND } />
                </button>
            </header>
        }
    }
}
