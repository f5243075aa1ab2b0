//! What is on the board, and the buttons that open dialogs and switch the sound.

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::{ButtonView, HeaderView};

use super::widgets::{EventIconButton, Icon, IconButton, icons};
use crate::store::GameStore;

#[component]
pub fn Header() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let header = store.view(HeaderView::of);
    let switch_player =
        move |(ButtonView { label, test_id, event, .. }, picture): (ButtonView, &'static str)| {
            view! {
                <button
                    class="icon-button"
                    data-testid=test_id
                    aria-label=label.clone()
                    title=label
                    on:click=move |_| store.send(event.clone())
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
                <EventIconButton icon=icons::CUP button=scores />
                <EventIconButton icon=icons::HELP button=help />
                <EventIconButton icon=icons::SLIDERS button=settings />
                <IconButton
                    icon=if is_muted { icons::MUTED } else { icons::SOUND }
                    label=t!("settings.mute")
                    test_id="mute"
                    attr:aria-pressed=is_muted.to_string()
                    on:click=move |_| store.toggle_mute()
                />
            </header>
        }
    }
}
