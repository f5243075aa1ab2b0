//! The settings. Each takes effect, and is saved, as it is changed.

mod data;
mod keys;
mod players;

use leptos::prelude::*;
use simon_core::controller::{Dialog, Event, Notice};
use simon_core::game::Patience;
use simon_core::records::{Name, Settings, Skin};
use simon_core::text::languages::LANGUAGES;
use simon_core::text::{modes, problems, t};

use super::widgets::{Button, NameField, Segmented, Status, Switch, icons, redraw};
use crate::browser::{ios, vibration};
use crate::store::{GameStore, Sound};
use data::YourData;
use keys::KeyMap;
pub use players::Players;

#[component]
pub fn SettingsForm() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let has_one_player = Memo::new(move |_| store.page.read().players.len() == 1);
    // An import or an erase can change the name, so the field is made anew after each.
    let data_status = Memo::new(move |_| store.page.read().data_status.clone());
    let name_field = move || {
        data_status.with(|_| {
            view! {
                <NameField
                    label=t!("player.your_name")
                    initial=store.page.read_untracked().player.name.clone()
                    on_input=move |name: Name| store.send(Event::RenamePlayer(name))
                />
            }
        })
    };
    let skins = Skin::ALL.map(|skin| (skin.key().to_owned(), modes::skin(skin)));
    let assists_heading = move || match has_one_player.get() {
        true => t!("settings.assists"),
        false => t!("settings.assists_for", name = &modes::player(&store.page.read().player.name, 0)),
    };
    let vibration = || {
        view! { <Setting label=t!("settings.vibration") name="vibration" field=|settings| &mut settings.vibration /> }
    };

    view! {
        <section>
            <h3 class="eyebrow">{t!("settings.look")}</h3>
            <LanguageMenu />
            <Segmented
                legend=t!("settings.skin")
                name="skin"
                choices=skins.into()
                chosen=Signal::derive(move || store.page.read().settings.skin as usize)
                on_choose=move |index: usize| store.change_settings(|settings| settings.skin = Skin::ALL[index])
            />
            <Setting label=t!("settings.symbols") name="symbols" field=|settings| &mut settings.symbols />
        </section>
        <section>
            <h3 class="eyebrow">{t!("settings.sound")}</h3>
            <Volume />
            <Setting label=t!("settings.mute") name="muted" field=|settings| &mut settings.muted />
            {ios::detect().map(|_| view! { <p class="note">{t!("settings.silent_mode")}</p> })}
            {vibration::is_supported().then(vibration)}
        </section>
        <section>
            <h3 class="eyebrow">{t!("settings.players")}</h3>
            {redraw(move || has_one_player.get().then(name_field))}
            <Button
                icon=icons::PEOPLE
                label=t!("players.title")
                test_id="open-players"
                on:click=move |_| store.send(Event::OpenDialog(Dialog::Players))
            />
        </section>
        <section>
            <h3 class="eyebrow" prop:textContent=assists_heading></h3>
            <Assists />
        </section>
        <section>
            <h3 class="eyebrow">{t!("settings.keyboard")}</h3>
            <Setting label=t!("settings.keys") name="keys" field=|settings| &mut settings.keys_on />
            <KeyMap />
        </section>
        <YourData />
    }
}

/// A switch for one of the device's settings.
#[component]
fn Setting(label: String, name: &'static str, field: fn(&mut Settings) -> &mut bool) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let is_on = Signal::derive(move || *field(&mut store.page.read().settings.clone()));
    view! {
        <Switch
            label
            name
            is_on
            on_switch=move |on: bool| store.change_settings(|settings| *field(settings) = on)
        />
    }
}

#[component]
fn LanguageMenu() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let choose = move |tag: String| {
        store.change_settings(|settings| settings.language = Some(tag).filter(|tag| !tag.is_empty()));
    };
    // The notice that says the same is behind this dialog.
    let failure = Memo::new(move |_| {
        let notices = &store.page.read().notices;
        let missing = notices.iter().find(|notice| matches!(notice, Notice::LanguageMissing(_)));
        missing.map(problems::notice).unwrap_or_default()
    });
    let option = move |tag: &'static str, name: String| {
        let is_chosen = move || store.page.read().settings.language.as_deref().unwrap_or_default() == tag;
        view! {
            <option value=tag lang=tag prop:selected=is_chosen>
                {name}
            </option>
        }
    };
    view! {
        <label class="field">
            {t!("settings.language")}
            <select
                name="language"
                data-testid="language"
                on:change:target=move |event| choose(event.target().value())
            >
                {option("", t!("settings.automatic"))}
                {LANGUAGES.iter().map(|language| option(language.tag, language.name.into())).collect_view()}
            </select>
        </label>
        <Status text=failure attr:data-testid="language-status" />
    }
}

#[component]
fn Volume() -> impl IntoView {
    let (store, sound) = (expect_context::<GameStore>(), expect_context::<Sound>());
    view! {
        <label class="field">
            {t!("settings.volume")}
            <input
                type="range"
                name="volume"
                min="0"
                max="100"
                step="5"
                prop:value=move || store.page.read().settings.volume
                on:input:target=move |event| {
                    store.change_settings(|settings| settings.volume = event.target().value_as_number() as u32)
                }
                on:change=move |_| sound.sample()
            />
        </label>
    }
}

/// These belong to the current player.
#[component]
fn Assists() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let aids = move || store.page.read().player.aids;
    let choices = Patience::ALL.map(|patience| (patience.key().to_owned(), modes::patience(patience)));
    view! {
        <Segmented
            legend=t!("settings.patience")
            name="patience"
            choices=choices.into()
            chosen=Signal::derive(move || aids().patience as usize)
            on_choose=move |index: usize| store.change_player(|player| player.aids.patience = Patience::ALL[index])
        />
        <Switch
            label=t!("settings.slow")
            name="slow"
            is_on=Signal::derive(move || aids().slow)
            on_switch=move |on: bool| store.change_player(|player| player.aids.slow = on)
        />
        <p class="note">{t!("settings.assists_note")}</p>
        <Switch
            label=t!("settings.spoken")
            name="spoken"
            is_on=Signal::derive(move || aids().spoken)
            on_switch=move |on: bool| store.change_player(|player| player.aids.spoken = on)
        />
        <p class="note">{t!("settings.spoken_note")}</p>
    }
}
