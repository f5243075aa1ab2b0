//! The mode, and the buttons that open dialogs and switch the sound.

use leptos::prelude::*;
use simon_core::controller::{Dialog, Event};
use simon_core::records::PICTURES;
use simon_core::text::{modes, t};

use super::dialogs;
use super::widgets::{Icon, IconButton, icons};
use crate::store::GameStore;

#[component]
pub fn Header() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let is_muted = move || store.page.read().settings.muted;
    let open = move |dialog| move |_| store.send(Event::OpenDialog(dialog));
    let opener = move |dialog, icon, test_id| {
        view! { <IconButton icon test_id label=dialogs::title(dialog) on:click=open(dialog) /> }
    };
    let has_players = Memo::new(move |_| store.page.read().players.len() > 1);
    let switch_player = move || {
        let who = move || t!("players.current", name = &modes::player(&store.page.read().player.name, 0));
        view! {
            <button
                class="icon-button"
                data-testid="switch-player"
                aria-label=who
                title=who
                on:click=open(Dialog::Players)
            >
                <span class="avatar" translate="no">
                    {move || PICTURES[store.page.read().player.picture]}
                </span>
            </button>
        }
    };
    let options = move || match modes::options(store.page.read().variant) {
        options if options.is_empty() => options,
        options => format!(" · {options}"),
    };

    view! {
        <header>
            <h1 class="visually-hidden" translate="no">
                "Simon"
            </h1>
            <button class="mode" data-testid="open-modes" aria-haspopup="dialog" on:click=open(Dialog::Modes)>
                <span prop:textContent=move || modes::name(store.page.read().variant.mode())></span>
                <span class="visually-hidden" prop:textContent=options></span>
                <Icon icon=icons::DOWN />
            </button>
            {move || has_players.get().then(switch_player)}
            {opener(Dialog::Scores, icons::CUP, "open-scores")}
            {opener(Dialog::Help, icons::HELP, "open-help")}
            {opener(Dialog::Settings, icons::SLIDERS, "open-settings")}
            <button
                class="icon-button"
                data-testid="mute"
                aria-label=t!("settings.mute")
                title=t!("settings.mute")
                aria-pressed=move || is_muted().to_string()
                on:click=move |_| store.toggle_mute()
            >
                {move || view! { <Icon icon=if is_muted() { icons::MUTED } else { icons::SOUND } /> }}
            </button>
        </header>
    }
}
