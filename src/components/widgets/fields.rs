//! Form fields.

use leptos::prelude::*;

use crate::history::LONGEST_NAME;

/// A row of radio buttons.
#[component]
pub fn Radios(
    legend: &'static str,
    name: &'static str,
    /// Each choice's value and label.
    choices: Vec<(&'static str, &'static str)>,
    chosen: Memo<String>,
    on_choose: Callback<String>,
) -> impl IntoView {
    let radios = choices.into_iter().map(|(value, label)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=name
                    value=value
                    prop:checked=move || chosen.get() == value
                    on:change=move |_| on_choose.run(value.into())
                />
                {label}
            </label>
        }
        .into_any()
    });
    view! {
        <fieldset class="radios">
            <legend>{legend}</legend>
            {radios.collect::<Vec<_>>()}
        </fieldset>
    }
}

#[component]
pub fn NameField(
    #[prop(into)] label: String,
    /// Read once, so that tidying a name never moves the caret.
    initial: String,
    on_type: Callback<String>,
) -> impl IntoView {
    view! {
        <label class="name">
            <span>{label.clone()}</span>
            <input
                type="text"
                autocomplete="off"
                maxlength=LONGEST_NAME.to_string()
                placeholder=label
                value=initial
                on:input=move |event| on_type.run(event_target_value(&event))
            />
        </label>
    }
}
