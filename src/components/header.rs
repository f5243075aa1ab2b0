//! The name, and the buttons that open dialogs and switch the sound.

use leptos::prelude::*;

use super::widgets::Icon;
use crate::store::{Controls, Saves, Sheet, Sheets};

#[component]
pub fn Header() -> impl IntoView {
    let (saves, controls) = (Saves::here(), Controls::here());
    let muted = move || saves.settings(|settings| settings.muted);
    view! {
        <header>
            <h1>"Simon"</h1>
            <Opener sheet=Sheet::Scores label="Scores" name="scores" />
            <Opener sheet=Sheet::Help label="How to play" name="help" />
            <Opener sheet=Sheet::History label="History" name="history" />
            <Opener sheet=Sheet::Settings label="Settings" name="settings" />
            <button
                class="tool"
                data-testid="mute"
                aria-label="Mute"
                title="Mute"
                aria-pressed=move || muted().to_string()
                on:click=move |_| controls.toggle_mute()
            >
                <Icon name="sound" />
                <Icon name="muted" />
            </button>
        </header>
    }
}

#[component]
fn Opener(sheet: Sheet, label: &'static str, name: &'static str) -> impl IntoView {
    let sheets = Sheets::here();
    view! {
        <button
            class="tool"
            data-testid=format!("open-{name}")
            aria-label=label
            title=label
            aria-haspopup="dialog"
            on:click=move |_| sheets.open(sheet)
        >
            <Icon name />
        </button>
    }
}
