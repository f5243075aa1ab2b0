//! The choices that belong to the device.

use serde::{Deserialize, Serialize};

use super::keys::{Stored, VERSION, require};
use super::number::whole;
use crate::game::{Aids, MAX_SEATS, Mode, Patience, Variant};
use crate::records::{Id, Name, Player, PlayerId};

/// No `KeyboardEvent.code` or language tag is longer.
const MAX_CODE_BYTES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skin {
    Disc,
    Arcade,
    Neon,
}

impl Skin {
    pub const ALL: [Self; 3] = [Self::Disc, Self::Arcade, Self::Neon];

    pub fn key(self) -> &'static str {
        ["disc", "arcade", "neon"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(default, deserialize_with = "whole")]
    v: u32,
    /// From 0 to 100.
    #[serde(deserialize_with = "whole")]
    pub volume: u32,
    pub muted: bool,
    pub skin: Skin,
    pub symbols: bool,
    pub keys_on: bool,
    /// A `KeyboardEvent.code` for each place.
    pub keys: [String; 4],
    pub vibration: bool,
    // Releases 1 and 2 kept a device's only player in these four. They count until a player is stored.
    spoken: bool,
    patience: Patience,
    slow: bool,
    name: Name,
    /// The names in Party's seats.
    #[serde(rename = "players")]
    pub seats: [Name; MAX_SEATS],
    /// Somebody has been seated or unseated, so empty seats are no longer filled with the device's players.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub seats_chosen: bool,
    /// The mode last played by anybody. The page reads it before the app has loaded.
    pub mode: Variant,
    /// Release 2's options for the other modes, from before each player had their own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    options: Vec<Variant>,
    /// Who played last.
    #[serde(skip_serializing_if = "PlayerId::is_first")]
    pub player: PlayerId,
    /// A language tag, or `None` to follow the browser.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            v: VERSION,
            volume: 70,
            muted: false,
            skin: Skin::Disc,
            symbols: true,
            keys_on: true,
            keys: ["KeyQ", "KeyW", "KeyA", "KeyS"].map(String::from),
            vibration: true,
            spoken: false,
            patience: Patience::Normal,
            slow: false,
            name: Name::default(),
            seats: Default::default(),
            seats_chosen: false,
            mode: Variant::default(),
            options: Vec::new(),
            player: PlayerId::FIRST,
            language: None,
        }
    }
}

impl Settings {
    /// From 0 to 1.
    pub fn loudness(&self) -> f32 {
        if self.muted { 0.0 } else { self.volume as f32 / 100.0 }
    }

    /// The device's options for each mode, with the mode last played at the end.
    pub(crate) fn modes(&self) -> impl Iterator<Item = Variant> {
        self.options.iter().copied().chain([self.mode])
    }

    /// These settings with the sound, look, keys and language of `other`.
    pub(crate) fn with_choices_of(&self, other: &Self) -> Self {
        let Self { volume, muted, skin, symbols, keys_on, keys, vibration, language, .. } = other.clone();
        Self { volume, muted, skin, symbols, keys_on, keys, vibration, language, ..self.clone() }
    }

    pub(crate) fn has_same_choices(&self, other: &Self) -> bool {
        self.with_choices_of(other) == *self
    }

    pub(super) fn restore(&mut self, extras: Extras) {
        self.mode = extras.practice.filter(|_| self.mode == Variant::default()).unwrap_or(self.mode);
        (self.options, self.player, self.language) = (extras.options, extras.player, extras.language);
    }

    /// The player of a device or a file that holds no other.
    pub(crate) fn first_player(&self) -> Player {
        let mut player = Player::new(Id::NONE, self.name.clone(), 0);
        player.first = true;
        player.aids = Aids { patience: self.patience, slow: self.slow, spoken: self.spoken };
        player
    }

    pub(crate) fn without_player(&self) -> Self {
        Self { name: Name::default(), patience: Patience::Normal, slow: false, spoken: false, ..self.clone() }
    }
}

/// Release 2's second copy of the settings that a tab of release 1 would drop.
#[derive(Deserialize)]
pub(super) struct Extras {
    v: u32,
    /// The task, if Practice is the mode last played.
    practice: Option<Variant>,
    options: Vec<Variant>,
    #[serde(default)]
    player: PlayerId,
    language: Option<String>,
}

impl Stored for Extras {
    fn validate(&self) -> Result<(), &'static str> {
        require("v", self.v == VERSION)
    }
}

impl Stored for Settings {
    fn validate(&self) -> Result<(), &'static str> {
        require("v", self.v == VERSION)?;
        require("volume", self.volume <= 100)?;
        require("options", self.options.len() <= Mode::ALL.len())?;
        require("language", self.language.as_ref().is_none_or(|tag| tag.len() <= MAX_CODE_BYTES))?;
        require("keys", self.keys.iter().all(|code| code.len() <= MAX_CODE_BYTES))
    }
}
