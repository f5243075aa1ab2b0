//! The name, and the buttons that open dialogs and switch the sound.

use leptos::prelude::*;
use simon_core::controller::{Dialog, Event};
use simon_core::records::PICTURES;
use simon_core::text::{modes, t};

use super::widgets::{Icon, IconButton, icons};
use crate::store::GameStore;

#[component]
pub fn Header() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let is_muted = move || game.settings.read().muted;
    let open = move |dialog| move |_| game.send(Event::OpenDialog(dialog));
    let who = move || {
        game.current_player().map(|player| t!("players.current", name = &modes::player(&player.name, 0)))
    };
    view! {
        <header>
            <h1 translate="no">"simon"</h1>
            <Show when=move || { game.players.read().len() > 1 }>
                <button
                    class="icon-button"
                    data-testid="switch-player"
                    aria-label=who
                    title=who
                    on:click=open(Dialog::Players)
                >
                    <span class="avatar" translate="no">
                        {move || game.current_player().map(|player| PICTURES[player.picture])}
                    </span>
                </button>
            </Show>
            <IconButton
                icon=icons::CUP
                label=t!("scores.title")
                attr:data-testid="open-scores"
                on:click=open(Dialog::Scores)
            />
            <IconButton
                icon=icons::HELP
                label=t!("help.title")
                attr:data-testid="open-help"
                on:click=open(Dialog::Help)
            />
            <IconButton
                icon=icons::SLIDERS
                label=t!("settings.title")
                attr:data-testid="open-settings"
                on:click=open(Dialog::Settings)
            />
            <button
                class="icon-button"
                data-testid="mute"
                aria-label=t!("settings.mute")
                title=t!("settings.mute")
                aria-pressed=move || is_muted().to_string()
                on:click=move |_| game.toggle_mute()
            >
                <Show when=is_muted fallback=|| view! { <Icon icon=icons::SOUND /> }>
                    <Icon icon=icons::MUTED />
                </Show>
            </button>
        </header>
    }
}
