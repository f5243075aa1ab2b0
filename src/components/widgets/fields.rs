//! Form fields.

use leptos::prelude::*;
use simon_core::records::{MAX_NAME_CHARS, Name};
use simon_core::text::t;

/// A row of radio buttons.
#[component]
pub fn Segmented(
    legend: String,
    name: &'static str,
    /// Each choice's value in the form, and its label.
    choices: Vec<(String, String)>,
    /// A position in `choices`.
    #[prop(into)]
    chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let radio = move |(index, (value, label)): (usize, (String, String))| {
        let (is_chosen, choose) = (move || chosen.get() == index, move |_| on_choose.run((index,)));
        view! {
            <label>
                <input type="radio" name=name value=value prop:checked=is_chosen on:change=choose />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class="segmented">
            <legend>{legend}</legend>
            <div>{choices.into_iter().enumerate().map(radio).collect_view()}</div>
        </fieldset>
    }
}

#[component]
pub fn Switch(
    label: String,
    name: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_switch: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="field">
            {label}
            <input
                type="checkbox"
                name=name
                prop:checked=is_on
                on:change:target=move |event| on_switch.run((event.target().checked(),))
            />
        </label>
    }
}

#[component]
pub fn NameField(
    label: String,
    /// Read once, so that tidying a name never moves the caret.
    initial: Name,
    #[prop(into)] on_input: Callback<(Name,)>,
) -> impl IntoView {
    let is_too_long = RwSignal::new(false);
    let warning =
        || view! { <p class="status" role="alert">{t!("player.name_too_long", limit = MAX_NAME_CHARS)}</p> };
    view! {
        <label class="field">
            {label}
            <input
                type="text"
                autocomplete="off"
                dir="auto"
                value=initial.to_string()
                on:input:target=move |event| {
                    let typed = event.target().value();
                    is_too_long.set(!Name::fits(&typed));
                    on_input.run((Name::new(&typed),));
                }
            />
        </label>
        {move || is_too_long.get().then(warning)}
    }
}
