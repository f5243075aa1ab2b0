//! A field for each of a mode's options, drawn from the table of modes.

use leptos::prelude::*;
use simon_core::game::{Mode, ModeOption, OptionKey, Values, Variant};
use simon_core::text::modes;

use crate::components::widgets::Segmented;

pub type BadNumber = RwSignal<Option<&'static ModeOption>>;

#[component]
pub fn Options(draft: RwSignal<Variant>, bad_number: BadNumber) -> impl IntoView {
    let mode = draft.get_untracked().mode();
    let fields = mode.options().iter().map(|option| view! { <OptionField mode option draft bad_number /> });
    // In these modes each choice is a different game, so the chosen one is explained.
    let is_explained = matches!(mode, Mode::Twist | Mode::Original);
    view! {
        {fields.collect_view()}
        {is_explained
            .then(|| view! { <p class="note" prop:textContent=move || modes::hint(draft.get())></p> })}
    }
}

#[component]
fn OptionField(
    mode: Mode,
    option: &'static ModeOption,
    draft: RwSignal<Variant>,
    bad_number: BadNumber,
) -> impl IntoView {
    let key = option.key;
    let label = modes::option_name(mode, key);
    let choose = move |value: u8| draft.update(|variant| *variant = variant.with(key, value));

    if let Values::Range(least, most) = option.values {
        return view! {
            <label class="field">
                {label}
                <input
                    type="number"
                    name=key.name()
                    min=least
                    max=most
                    prop:value=move || draft.get().text(key)
                    on:input:target=move |event| match option.parse(&event.target().value()) {
                        Some(value) => choose(value),
                        None => bad_number.set(Some(option)),
                    }
                />
            </label>
        }
        .into_any();
    }
    let mut values: Vec<u8> = option.choices().collect();
    // The default comes first in the table, but numbers read better in order, with endless lives last.
    values.sort_unstable_by_key(|&value| (key == OptionKey::Lives && value == 0, value));
    let choices = values.iter().map(|&value| (option.text(value), modes::choice(option, value))).collect();
    let listed = values.clone();
    let chosen = move || listed.iter().position(|&value| draft.get().value(key) == Some(value)).unwrap_or(0);
    let on_choose = move |index: usize| choose(values[index]);
    view! { <Segmented legend=label name=key.name() choices chosen on_choose /> }.into_any()
}
