//! The settings. Each takes effect, and is saved, as it is changed.

use leptos::prelude::*;

use super::keys::KeyMap;
use crate::browser::vibration;
use crate::components::widgets::{Line, NameField, Radios, Section};
use crate::game::Patience;
use crate::history::{Settings, Skin};
use crate::store::{GameStore, Saves};

#[component]
pub fn SettingsForm() -> impl IntoView {
    let vibrates = || view! { <Toggle label="Vibration" name="vibration" get=|s| s.vibration set=|s, on| s.vibration = on /> };
    view! {
        <Section title="Sound">
            <Volume />
            <Toggle label="Mute" name="muted" get=|s| s.muted set=|s, on| s.muted = on />
            {vibration::available().then(|| vibrates().into_any())}
        </Section>
        <Section title="Look">
            <Pick
                legend="Skin"
                name="skin"
                choices=Skin::ALL.map(|skin| (skin.key(), skin.title()))
                get=|s| s.skin as usize
                set=|s, index| s.skin = Skin::ALL[index]
            />
            <Toggle label="Symbols on the pads" name="symbols" get=|s| s.symbols set=|s, on| s.symbols = on />
        </Section>
        <Section title="Scores">
            <Signature />
        </Section>
        <Section title="Keyboard and screen reader">
            <Toggle label="Single-key shortcuts" name="keys" get=|s| s.keys_on set=|s, on| s.keys_on = on />
            <KeyMap />
            <Toggle label="Announce colour names" name="spoken" get=|s| s.spoken set=|s, on| s.spoken = on />
            <Line class="quiet" text="A screen reader reads out each sequence. Time limits are lifted, and bests still count." />
        </Section>
        <Section title="Assists">
            <Pick
                legend="Time limits"
                name="patience"
                choices=[("normal", "Normal"), ("tenfold", "×10"), ("endless", "Off")]
                get=|s| s.patience as usize
                set=|s, index| s.patience = Patience::ALL[index]
            />
            <Toggle label="Slower pace" name="slow" get=|s| s.slow set=|s, on| s.slow = on />
            <Line class="quiet" text="Assisted games are kept in your history, but set no best." />
        </Section>
    }
}

/// The player's name.
#[component]
pub fn Signature(#[prop(optional)] sign_result: bool) -> impl IntoView {
    let (game, saves) = (GameStore::here(), Saves::here());
    let initial = untrack(|| saves.settings(|settings| settings.name.clone()));
    view! { <NameField label="Your name" initial on_type=Callback::new(move |typed: String| game.rename(&typed, sign_result)) /> }
}

/// One of three, each with its value and label.
#[component]
fn Pick(
    legend: &'static str,
    name: &'static str,
    choices: [(&'static str, &'static str); 3],
    get: fn(&Settings) -> usize,
    set: fn(&mut Settings, usize),
) -> impl IntoView {
    let saves = Saves::here();
    let chosen = Memo::new(move |_| choices[saves.settings(get)].0.to_owned());
    let choose = move |value: String| {
        let index = choices.iter().position(|choice| choice.0 == value).unwrap_or(0);
        saves.change_settings(|settings| set(settings, index));
    };
    view! { <Radios legend name choices=choices.into() chosen on_choose=Callback::new(choose) /> }
}

#[component]
fn Toggle(
    label: &'static str,
    name: &'static str,
    get: fn(&Settings) -> bool,
    set: fn(&mut Settings, bool),
) -> impl IntoView {
    let saves = Saves::here();
    view! {
        <label class="setting">
            {label}
            <input
                type="checkbox"
                name=name
                prop:checked=move || saves.settings(get)
                on:change=move |event| saves.change_settings(|settings| set(settings, event_target_checked(&event)))
            />
        </label>
    }
}

#[component]
fn Volume() -> impl IntoView {
    let (game, saves) = (GameStore::here(), Saves::here());
    let slide = move |event| {
        let volume = event_target_value(&event).parse().unwrap_or(0);
        saves.change_settings(|settings| settings.volume = volume);
    };
    view! {
        <label class="setting">
            "Volume"
            <input
                type="range"
                name="volume"
                step="5"
                value=untrack(|| saves.settings(|settings| settings.volume.to_string()))
                on:input=slide
                on:change=move |_| game.sound_check()
            />
        </label>
    }
}
