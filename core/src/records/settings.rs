//! The choices that belong to the device.

use serde::{Deserialize, Serialize};

use super::fields::{Version, whole};
use super::id::PlayerId;
use super::players::Seat;
use crate::game::{MAX_SEATS, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skin {
    Disc,
    Arcade,
    Neon,
}

impl Skin {
    pub const ALL: [Self; 3] = [Self::Disc, Self::Arcade, Self::Neon];

    /// Its name in the page, as in `data-skin="neon"`.
    pub fn key(self) -> &'static str {
        ["disc", "arcade", "neon"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(default = "Version::missing")]
    pub(crate) v: Version,
    /// From 0 to 100.
    #[serde(deserialize_with = "whole")]
    pub volume: u32,
    pub muted: bool,
    pub skin: Skin,
    /// Each pad shows a shape as well as its colour.
    pub symbols: bool,
    /// The keyboard's shortcuts are on.
    pub keys_on: bool,
    /// A `KeyboardEvent.code`, such as `KeyQ`, for each pad's place from top left to bottom right.
    pub keys: [String; 4],
    pub vibration: bool,
    /// A language tag, or `None` to follow the browser.
    pub language: Option<String>,
    /// Who sits in the next Party. Until somebody is seated, the device's players do.
    pub seats: Option<[Seat; MAX_SEATS]>,
    /// The mode last played by anybody. The page reads it before the app has loaded.
    pub mode: Variant,
    /// Who played last.
    pub player: PlayerId,
    /// The notice about keeping scores has been shown.
    pub keep_notice_shown: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            v: Version::default(),
            volume: 70,
            muted: false,
            skin: Skin::Disc,
            symbols: true,
            keys_on: true,
            keys: ["KeyQ", "KeyW", "KeyA", "KeyS"].map(String::from),
            vibration: true,
            language: None,
            seats: None,
            mode: Variant::default(),
            player: PlayerId::default(),
            keep_notice_shown: false,
        }
    }
}

impl Settings {
    /// The volume from 0 to 1, which is 0 while muted.
    pub fn loudness(&self) -> f32 {
        if self.muted { 0.0 } else { self.volume as f32 / 100.0 }
    }
}
