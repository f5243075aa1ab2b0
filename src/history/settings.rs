//! The player's choices, and where they are stored.

use super::archive::Archive;
use super::json::{Field, Json, json_object, json_text};
use super::name;
use super::shelf::{self, Key, Shelf, Stored, Trouble, VERSION};
use crate::game::{Aids, Patience, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skin {
    Arcade,
    Disc,
    Neon,
}

json_text!(Skin, |skin| skin.key().into(), |text| Skin::ALL.into_iter().find(|skin| skin.key() == text));

impl Skin {
    pub const ALL: [Self; 3] = [Self::Arcade, Self::Disc, Self::Neon];

    pub fn key(self) -> &'static str {
        ["arcade", "disc", "neon"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Arcade", "Disc", "Neon"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    v: u32,
    /// From 0 to 100.
    pub volume: u32,
    pub muted: bool,
    pub skin: Skin,
    pub symbols: bool,
    pub keys_on: bool,
    /// A `KeyboardEvent.code` for each place.
    pub keys: Vec<String>,
    pub vibration: bool,
    pub spoken: bool,
    pub patience: Patience,
    pub slow: bool,
    pub name: String,
    /// Party's four seats.
    pub players: Vec<String>,
    /// The last one played.
    pub mode: Variant,
}

json_object!(Settings {
    v = 0,
    volume = 70,
    muted = false,
    skin = Skin::Arcade,
    symbols = true,
    keys_on = true,
    keys = ["KeyQ", "KeyW", "KeyA", "KeyS"].map(String::from).into(),
    vibration = true,
    spoken = false,
    patience = Patience::Normal,
    slow = false,
    name = String::new(),
    players = vec![String::new(); 4],
    mode = Variant::default()
});

impl Default for Settings {
    fn default() -> Self {
        // Not `expect`, which would bring Unicode tables into the binary to print the error.
        let Ok(defaults) = Self::from_json(&Json::Null) else { unreachable!("every setting has a default") };
        Self { v: VERSION, ..defaults }
    }
}

impl Settings {
    pub fn aids(&self) -> Aids {
        Aids { patience: self.patience, slow: self.slow, spoken: self.spoken }
    }

    /// From 0 to 1.
    pub fn loudness(&self) -> f32 {
        if self.muted { 0.0 } else { self.volume as f32 / 100.0 }
    }

    /// What is stored, if anything, and the trouble with any slot that had to be passed over.
    pub fn load(shelf: &dyn Shelf) -> (Option<Self>, Option<Trouble>) {
        let (_, settings, trouble) = Self::find(shelf);
        (settings, trouble)
    }

    pub fn save(&self, shelf: &dyn Shelf, archive: &mut Archive) -> Result<(), Trouble> {
        archive.write(shelf, Self::find(shelf).0, &shelf::json(self))
    }

    /// The first slot that is readable or empty.
    fn find(shelf: &dyn Shelf) -> (Key, Option<Self>, Option<Trouble>) {
        let (mut slot, mut trouble) = (0, None);
        loop {
            match shelf.get(&Key::Settings(slot).text()).map(|value| Self::read(&value)).transpose() {
                Ok(settings) => return (Key::Settings(slot), settings, trouble),
                Err(met) => trouble = trouble.or(Some(met)),
            }
            slot += 1;
        }
    }
}

impl Stored for Settings {
    fn is_sound(&self) -> bool {
        let mut texts = self.players.iter().chain(&self.keys).chain([&self.name]);
        self.v == VERSION
            && self.volume <= 100
            && self.keys.len() == 4
            && self.players.len() == 4
            && texts.all(|text| name::fits(text))
    }
}
