//! The mode picker, drawn from the table of modes.

use leptos::prelude::*;

use crate::components::focus;
use crate::components::widgets::{Button, Radios};
use crate::game::{MODES, Mode, ModeOption, Variant};
use crate::store::{GameStore, Sheets};

#[component]
pub fn ModePicker() -> impl IntoView {
    let sheets = Sheets::here();
    let done = move || {
        sheets.close();
        focus::move_to("start");
    };
    view! {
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
    let with = move |variant: Variant, index: usize| variant.with(option.key, option.choices[index].value);
    let chosen = move || {
        let variant = game.variant.get();
        (0..option.choices.len()).find(|&index| with(variant, index) == Some(variant)).unwrap_or(0)
    };
    let choose =
        move |index| with(game.variant.get_untracked(), index).into_iter().for_each(|next| game.choose(next));
    view! {
        <Radios
            legend=option.name
            name=option.key
            choices=option.choices.iter().map(|choice| (choice.value, choice.name)).collect()
            chosen=Signal::derive(chosen)
            on_choose=Callback::new(choose)
        />
    }
}
