//! The settings. Each takes effect, and is saved, as it is changed.

mod data;
mod keys;

use leptos::prelude::*;

use simon_core::text::t;
use simon_core::views::{Abilities, FieldView, SettingsView};

use crate::browser::{ios, vibration};
use crate::components::widgets::{EventButton, Fields, Menu, NameField, Status, icons};
use crate::store::{GameStore, Keyboard, Sound};
use data::YourData;
use keys::KeyMap;

#[component]
pub fn SettingsForm() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let sound = expect_context::<Sound>();
    let abilities = Abilities {
        has_keyboard: expect_context::<Keyboard>().is_present(),
        can_vibrate: vibration::is_supported(),
        has_silent_mode: ios::detect().is_some(),
    };
    let settings = store.view(move |state| SettingsView::of(state, abilities));
    let SettingsView { players, erase, .. } = settings.get_untracked();
    let has_name = Memo::new(move |_| settings.read().name.is_some());
    let name = move || settings.read().name.clone().unwrap_or_default();
    // The fields of the section that `pick` picks, which follow the settings as they change.
    let fields = move |pick: fn(&SettingsView) -> &Vec<FieldView>| move || view! { <Fields fields=pick(&settings.read()).clone() /> };
    let set_volume = move |volume: f64| store.change_settings(|settings| settings.volume = volume as u32);
    let keyboard_section = move || {
        view! {
            <section>
                <h3 class="eyebrow">{t!("settings.keyboard")}</h3>
                {fields(|settings| &settings.keyboard)}
                <KeyMap />
            </section>
        }
    };

    view! {
        <section>
            <h3 class="eyebrow">{t!("settings.look")}</h3>
            <label class="field">
                {t!("settings.language")}
                {move || view! { <Menu menu=settings.read().language.clone() on_choose=store.sender() /> }}
            </label>
            <Status
                text=move || settings.read().language_problem.clone()
                attr:data-testid="language-status"
            />
            {fields(|settings| &settings.look)}
        </section>
        <section>
            <h3 class="eyebrow">{t!("settings.sound")}</h3>
            <label class="field">
                {t!("settings.volume")}
                <input
                    type="range"
                    name="volume"
                    min="0"
                    max="100"
                    step="5"
                    prop:value=move || settings.read().volume
                    on:input:target=move |event| set_volume(event.target().value_as_number())
                    on:change=move |_| sound.sample()
                />
            </label>
            {fields(|settings| &settings.sound)}
        </section>
        <section>
            <h3 class="eyebrow">{t!("settings.players")}</h3>
            {move || has_name.get().then(|| view! { <NameField label=t!("player.your_name") name /> })}
            <EventButton icon=icons::PEOPLE button=players />
        </section>
        <section>
            <h3 class="eyebrow" prop:textContent=move || settings.read().assists_heading.clone()></h3>
            {fields(|settings| &settings.assists)}
        </section>
        {(!settings.read_untracked().keyboard.is_empty()).then(keyboard_section)}
        <YourData erase />
    }
}
