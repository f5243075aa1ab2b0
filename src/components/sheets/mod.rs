//! The one native dialog, and what can be in it.

mod certificate;
mod help;
mod keys;
mod modes;
mod settings;
mod share;
mod story;

use leptos::prelude::*;

use super::focus;
use super::scores::Scores;
use super::widgets::Icon;
use crate::browser::dialog;
use crate::store::{Sheet, Sheets, effect};

#[component]
pub fn Dialog() -> impl IntoView {
    let sheets = Sheets::here();
    effect(move || dialog::set_open(sheets.current().is_some()));
    // The event comes late: by then another sheet may have opened.
    let closed = move |_| {
        if !dialog::is_open() {
            sheets.close();
            // The button that opened it may be gone.
            focus::hand_back("body, dialog *");
        }
    };
    let heading = move || sheets.current().map_or("", title).to_owned();
    view! {
        <dialog aria-label=heading on:close=closed>
            <div class="sheet-head">
                <h2>{heading}</h2>
                <button class="tool" data-testid="close" aria-label="Close" on:click=move |_| sheets.close()>
                    <Icon name="close" />
                </button>
            </div>
            <div class="sheet">{move || sheets.current().map_or(().into_any(), content)}</div>
        </dialog>
    }
}

fn title(sheet: Sheet) -> &'static str {
    match sheet {
        Sheet::Modes => "Choose a mode",
        Sheet::Scores => "Scores",
        Sheet::Help => "How to play",
        Sheet::History => "History",
        Sheet::Settings => "Settings",
        Sheet::Share => "Share",
        Sheet::Certificate => "Certificate",
    }
}

fn content(sheet: Sheet) -> AnyView {
    match sheet {
        Sheet::Modes => view! { <modes::ModePicker /> }.into_any(),
        Sheet::Scores => view! { <Scores /> }.into_any(),
        Sheet::Help => view! { <help::Help /> }.into_any(),
        Sheet::History => view! { <story::Story /> }.into_any(),
        Sheet::Settings => view! { <settings::SettingsForm /> }.into_any(),
        Sheet::Share => view! { <share::Share /> }.into_any(),
        Sheet::Certificate => view! { <certificate::Certificate /> }.into_any(),
    }
}
