//! A field for each of a mode's options, drawn from the table of modes.

use leptos::prelude::*;
use simon_core::game::{Mode, ModeOption, OptionKey, Values, Variant};
use simon_core::text::modes;

use crate::components::widgets::Segmented;

#[component]
pub fn Options(draft: RwSignal<Variant>) -> impl IntoView {
    let mode = draft.get_untracked().mode();
    let fields = mode.options().iter().map(|option| view! { <OptionField mode option draft /> });
    // In these modes each choice is a different game, so the chosen one is explained.
    let is_explained = matches!(mode, Mode::Twist | Mode::Original);
    view! {
        {fields.collect_view()}
        {is_explained
            .then(|| view! { <p class="note" prop:textContent=move || modes::hint(draft.get())></p> })}
    }
}

#[component]
fn OptionField(mode: Mode, option: &'static ModeOption, draft: RwSignal<Variant>) -> impl IntoView {
    let key = option.key;
    let label = modes::option_name(mode, key);
    let chosen = Signal::derive(move || draft.get().text(key));
    let choose = move |text: String| {
        if let Some(value) = option.parse(&text) {
            draft.update(|variant| *variant = variant.with(key, value));
        }
    };
    match option.values {
        Values::Range(least, most) => view! {
            <label class="field">
                {label}
                <input
                    type="number"
                    name=key.name()
                    min=least
                    max=most
                    step="1"
                    prop:value=chosen
                    on:input:target=move |event| choose(event.target().value())
                    // A number out of range is put back when the player leaves the field.
                    on:change:target=move |event| event.target().set_value(&chosen.get_untracked())
                />
            </label>
        }
        .into_any(),
        Values::Listed(_) | Values::Words(_) => {
            let mut values: Vec<u8> = option.choices().collect();
            // The default comes first in the table, but numbers read better in order, with endless lives last.
            values.sort_unstable_by_key(|&value| (key == OptionKey::Lives && value == 0, value));
            let choices =
                values.into_iter().map(|value| (option.text(value), modes::choice(option, value))).collect();
            view! { <Segmented legend=label name=key.name() choices chosen on_choose=choose /> }.into_any()
        }
    }
}
