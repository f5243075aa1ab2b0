//! Form fields.

use leptos::prelude::*;
use simon_core::controller::PlayerEvent;
use simon_core::records::{MAX_NAME_CHARS, Name};
use simon_core::text::t;
use simon_core::views::{Choice, Choices, FieldView};

use crate::store::GameStore;

/// Fields that send their events to the store.
#[component]
pub fn Fields(fields: Vec<FieldView>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let field = move |field| match field {
        FieldView::Switch { label, name, is_on, event } => {
            view! { <Switch label name is_on on_switch=move || store.send(event.clone()) /> }.into_any()
        }
        FieldView::Radios(choices) => view! { <Segmented choices on_choose=store.sender() /> }.into_any(),
        FieldView::Note(note) => view! { <p class="note">{note}</p> }.into_any(),
    };
    fields.into_iter().map(field).collect_view()
}

/// A checkbox that is drawn as a switch.
#[component]
fn Switch(
    label: String,
    name: &'static str,
    is_on: bool,
    #[prop(into)] on_switch: Callback<()>,
) -> impl IntoView {
    view! {
        <label class="field">
            {label}
            <input type="checkbox" name=name prop:checked=is_on on:change=move |_| on_switch.run(()) />
        </label>
    }
}

/// A radio button with no label. `on_choose` gets what the choice gives.
#[component]
pub fn Radio<T: Clone + Send + 'static>(
    name: &'static str,
    choice: Choice<T>,
    on_choose: Callback<T>,
) -> impl IntoView {
    let Choice { value, is_chosen, gives, .. } = choice;
    view! {
        <input
            type="radio"
            name=name
            value=value
            prop:checked=is_chosen
            on:change=move |_| on_choose.run(gives.clone())
        />
    }
}

/// A row of radio buttons.
#[component]
pub fn Segmented<T: Clone + Send + 'static>(choices: Choices<T>, on_choose: Callback<T>) -> impl IntoView {
    let Choices { label, name, choices } = choices;
    let radio = |choice: Choice<T>| {
        let label = choice.label.clone();
        view! { <label><Radio name choice on_choose /> <span>{label}</span></label> }
    };
    view! {
        <fieldset class="segmented">
            <legend>{label}</legend>
            <div>{choices.into_iter().map(radio).collect_view()}</div>
        </fieldset>
    }
}

/// A drop-down list. `on_choose` gets what the choice gives.
#[component]
pub fn Menu<T: Clone + Send + 'static>(menu: Choices<T>, on_choose: Callback<T>) -> impl IntoView {
    let Choices { label, name, choices } = menu;
    let option = |choice: &Choice<T>| {
        // Each language is named in itself.
        let lang = (name == "language").then(|| choice.value.clone());
        view! {
            <option
                value=choice.value.clone()
                lang=lang
                prop:selected=choice.is_chosen
                prop:textContent=choice.label.clone()
            ></option>
        }
    };
    let options = choices.iter().map(option).collect_view();
    let choose = move |index: i32| {
        if let Some(choice) = choices.get(index as usize) {
            on_choose.run(choice.gives.clone());
        }
    };
    view! {
        <select
            name=name
            data-testid=name
            aria-label=label
            on:change:target=move |event| choose(event.target().selected_index())
        >
            {options}
        </select>
    }
}

/// Renames the current player, when the field is left or Enter is pressed.
#[component]
pub fn NameField(label: String, #[prop(into)] name: Signal<Name>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let is_too_long = RwSignal::new(false);
    let warning =
        || view! { <p class="status" role="alert">{t!("player.name_too_long", limit = MAX_NAME_CHARS)}</p> };
    let rename = move |typed| {
        // Chromium also reports a change as the field is removed, when somebody else may be playing. The
        // signal is disposed of by then, so it reads `None` and nobody is renamed.
        if is_too_long.try_get_untracked() == Some(false) {
            store.send(PlayerEvent::Rename(typed));
        }
    };
    view! {
        <label class="field">
            {label}
            <input
                type="text"
                autocomplete="off"
                dir="auto"
                prop:value=Memo::new(move |_| name.read().to_string())
                on:input:target=move |event| is_too_long.set(!Name::fits(&event.target().value()))
                on:change:target=move |event| rename(event.target().value())
            />
        </label>
        {move || is_too_long.get().then(warning)}
    }
}
