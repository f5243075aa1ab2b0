//! The mode picker, drawn from the table of modes.

use leptos::prelude::*;

use crate::components::focus;
use crate::components::widgets::{Button, Line, Radios};
use crate::game::{MODES, Mode, ModeOption, Variant};
use crate::store::{GameStore, Sheets};

#[component]
pub fn ModePicker() -> impl IntoView {
    let (game, sheets) = (GameStore::here(), Sheets::here());
    let interrupts = game.has_game_to_end();
    let warning = "Choosing another mode or difficulty ends your paused game. Its score is kept.";
    let done = move || {
        sheets.close();
        focus::move_to("start");
    };
    view! {
        {interrupts.then(|| view! { <Line class="quiet" text=warning /> }.into_any())}
        <div class="modes" role="group" aria-label="Mode">
            {MODES.iter().map(|mode| view! { <ModeRow mode /> }.into_any()).collect::<Vec<_>>()}
        </div>
        <div class="sheet-foot">
            <Button label="Done" testid="done" tone="primary" on_press=done />
        </div>
    }
}

#[component]
fn ModeRow(mode: &'static Mode) -> impl IntoView {
    let game = GameStore::here();
    let chosen = Memo::new(move |_| game.variant.get().mode().key == mode.key);
    let options = move || {
        let options = mode.options.iter().filter(|_| chosen.get());
        options.map(|option| view! { <OptionRow option /> }.into_any()).collect::<Vec<_>>().into_any()
    };
    view! {
        <div class="mode-row" data-chosen=move || chosen.get().to_string()>
            <label>
                <input
                    type="radio"
                    name="mode"
                    value=mode.key
                    prop:checked=move || chosen.get()
                    on:change=move |_| game.choose(Variant::of(mode.key).unwrap_or_default())
                />
                <b>{mode.name}</b>
                <span>{mode.blurb}</span>
            </label>
            {options}
        </div>
    }
}

#[component]
fn OptionRow(option: &'static ModeOption) -> impl IntoView {
    let game = GameStore::here();
    let chosen = Memo::new(move |_| {
        let found = game.variant.get().chosen().find(|(other, _)| other.key == option.key);
        found.map_or("", |(_, choice)| choice.value).to_owned()
    });
    let choose = move |value: String| {
        if let Some(variant) = game.variant.get_untracked().with(option.key, &value) {
            game.choose(variant);
        }
    };
    view! {
        <Radios
            legend=option.name
            name=option.key
            choices=option.choices.iter().map(|choice| (choice.value, choice.name)).collect()
            chosen
            on_choose=Callback::new(choose)
        />
    }
}
