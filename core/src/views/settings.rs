//! Settings. Each field holds the event that changes it, so it takes effect, and is saved, at once.

use super::controls::{ButtonView, Choice, Choices, ConfirmView, FieldView, offered};
use super::notices;
use crate::controller::{DataEvent, Dialog, Event, Notice, PlayerEvent, State};
use crate::game::{Aids, Patience};
use crate::records::{Name, Player, Settings, Skin};
use crate::text::languages::LANGUAGES;
use crate::text::{modes, t};

/// What the device can do. A setting for something that it lacks is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Abilities {
    pub has_keyboard: bool,
    pub can_vibrate: bool,
    /// An iPhone's or iPad's Silent mode mutes the game.
    pub has_silent_mode: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsView {
    pub language: Choices,
    /// Why the chosen language is not shown. The notice that says the same is behind the dialog.
    pub language_problem: String,
    pub look: Vec<FieldView>,
    /// From 0 to 100.
    pub volume: u32,
    pub sound: Vec<FieldView>,
    /// The player's name, on a device that has only one.
    pub name: Option<Name>,
    pub players: ButtonView,
    pub assists_heading: String,
    pub assists: Vec<FieldView>,
    /// Empty on a device with no keyboard.
    pub keyboard: Vec<FieldView>,
    pub erase: ConfirmView,
}

impl SettingsView {
    pub fn of(state: &State, abilities: Abilities) -> Self {
        let settings = &state.records().settings;
        let player = state.player();
        let is_alone = state.records().players().len() == 1;
        // `field` picks the setting that a switch shows and flips, as in `|it| &mut it.muted`.
        let switch = |label, name, field: fn(&mut Settings) -> &mut bool| {
            let is_on = *field(&mut settings.clone());
            FieldView::Switch { label, name, is_on, event: change_settings(state, |it| *field(it) = !is_on) }
        };
        let skin = |skin: Skin| {
            let event = change_settings(state, |settings| settings.skin = skin);
            Choice::new(skin.key(), modes::skin(skin), skin == settings.skin, event)
        };
        let missing = state
            .notices()
            .into_iter()
            .find(|notice| matches!(notice, Notice::LanguageMissing(_) | Notice::LanguageNeedsUpdate(_)));
        Self {
            language: language(state),
            language_problem: missing.as_ref().map(notices::words).unwrap_or_default(),
            look: vec![
                FieldView::Radios(Choices {
                    label: t!("settings.skin"),
                    name: "skin",
                    choices: Skin::ALL.map(skin).into(),
                }),
                switch(t!("settings.symbols"), "symbols", |it| &mut it.symbols),
            ],
            volume: settings.volume,
            sound: offered([
                (switch(t!("settings.mute"), "muted", |it| &mut it.muted), true),
                (FieldView::Note(t!("settings.silent_mode")), abilities.has_silent_mode),
                (
                    switch(t!("settings.vibration"), "vibration", |it| &mut it.vibration),
                    abilities.can_vibrate,
                ),
            ]),
            name: is_alone.then(|| player.name.clone()),
            players: ButtonView::opening(t!("players.title"), "open-players", Dialog::Players),
            assists_heading: if is_alone {
                t!("settings.assists")
            } else {
                t!("settings.assists_for", name = &modes::player(state.records(), player))
            },
            assists: assists(state),
            keyboard: offered([(
                switch(t!("settings.keys"), "keys", |it| &mut it.keys_on),
                abilities.has_keyboard,
            )]),
            erase: ConfirmView {
                button: ButtonView::new(t!("data.erase"), "erase", DataEvent::Erase),
                question: t!("data.erase_question"),
                answer: t!("data.erase_answer"),
                is_ready: true,
            },
        }
    }
}

/// The menu of languages, with Automatic first.
fn language(state: &State) -> Choices {
    let choice = |tag: Option<&str>, name: String| {
        let is_chosen = state.records().settings.language.as_deref() == tag;
        let event = change_settings(state, |settings| settings.language = tag.map(String::from));
        Choice::new(tag.unwrap_or_default(), name, is_chosen, event)
    };
    let mut choices = vec![choice(None, t!("settings.automatic"))];
    choices.extend(LANGUAGES.iter().map(|language| choice(Some(language.tag), language.name.into())));
    Choices { label: t!("settings.language"), name: "language", choices }
}

/// The fields for the current player's assists, and for Ignore double taps.
fn assists(state: &State) -> Vec<FieldView> {
    let Player { aids, ignores_double_taps, .. } = *state.player();
    let switch = |label, name, field: fn(&mut Aids) -> &mut bool| {
        let is_on = *field(&mut aids.clone());
        FieldView::Switch { label, name, is_on, event: change_aids(state, |aids| *field(aids) = !is_on) }
    };
    let patience = |patience: Patience| {
        let event = change_aids(state, |aids| aids.patience = patience);
        Choice::new(patience.key(), modes::patience(patience), patience == aids.patience, event)
    };
    let choices = Patience::ALL.map(patience).into();
    vec![
        FieldView::Radios(Choices { label: t!("settings.patience"), name: "patience", choices }),
        switch(t!("settings.slow"), "slow", |aids| &mut aids.slow),
        FieldView::Note(t!("settings.assists_note")),
        switch(t!("settings.spoken"), "spoken", |aids| &mut aids.spoken),
        FieldView::Note(t!("settings.spoken_note")),
        FieldView::Switch {
            label: t!("settings.double_taps"),
            name: "ignore-double-taps",
            is_on: ignores_double_taps,
            event: PlayerEvent::IgnoreDoubleTaps(!ignores_double_taps).into(),
        },
        FieldView::Note(t!("settings.double_taps_note")),
    ]
}

/// The event that makes this change to the device's settings.
pub fn change_settings(state: &State, change: impl FnOnce(&mut Settings)) -> Event {
    let mut settings = state.records().settings.clone();
    change(&mut settings);
    DataEvent::ChangeSettings(Box::new(settings)).into()
}

/// The event that makes this change to the current player's assists.
pub(super) fn change_aids(state: &State, change: impl FnOnce(&mut Aids)) -> Event {
    let mut aids = state.player().aids;
    change(&mut aids);
    PlayerEvent::SetAids(aids).into()
}
