//! A mode with its options chosen: the thing that a link names and a best is kept for.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::modes::Mode;
use super::options::{ModeOption, OptionKey};
use super::rules::Rules;

const MAX_OPTIONS: usize = 8;

/// The default is Classic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant {
    mode: Mode,
    /// For each of the mode's options, the position of the chosen value.
    choices: [u8; MAX_OPTIONS],
}

/// The mode with its default options.
impl From<Mode> for Variant {
    fn from(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }
}

impl Variant {
    /// The same mode with one option changed. An option or a value that the mode lacks changes nothing.
    pub fn with(mut self, key: OptionKey, value: u8) -> Self {
        for (option, choice) in self.mode.options().iter().zip(&mut self.choices) {
            if option.key == key
                && let Some(position) = option.choices().position(|other| other == value)
            {
                *choice = position as u8;
            }
        }
        self
    }

    /// Encore with Strict on or off, and any other mode as it is. Strict can change during a game, so two
    /// variants are compared without it to tell whether they are the same game.
    pub fn with_strict(self, strict: bool) -> Self {
        self.with(OptionKey::Strict, strict.into())
    }

    /// Whether this is Classic at the toy's tempo.
    pub fn is_quick(self) -> bool {
        self == Self::classic(true)
    }

    pub fn classic(is_quick: bool) -> Self {
        Self::from(Mode::Classic).with(OptionKey::Pace, is_quick.into())
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    /// `None` if the mode has no such option.
    pub fn value(self, key: OptionKey) -> Option<u8> {
        self.chosen().find(|(option, _)| option.key == key).map(|(_, value)| value)
    }

    /// The value as a link writes it, or nothing if the mode has no such option.
    pub fn text(self, key: OptionKey) -> String {
        let chosen = self.chosen().find(|(option, _)| option.key == key);
        chosen.map(|(option, value)| option.text(value)).unwrap_or_default()
    }

    /// Each option that a link spells out, with its value.
    pub fn link_options(self) -> impl Iterator<Item = (&'static ModeOption, u8)> {
        self.chosen().filter(is_spelt_out)
    }

    pub fn rules(self) -> Rules {
        let mut rules = self.mode.base_rules();
        for (option, value) in self.chosen() {
            option.apply(&mut rules, value);
        }
        rules
    }

    /// Whether a game can be sent as a challenge. The Daily's lights must not be given away.
    pub fn has_duels(self) -> bool {
        self.mode != Mode::Daily && self.rules().is_solo()
    }

    /// The form used in storage: the mode and each option's value, such as `leap-2-1`. Optional ones at the
    /// end are left out while they have their defaults, so plain Practice is `practice`.
    pub fn key(self) -> String {
        let chosen: Vec<_> = self.chosen().collect();
        let count = chosen.iter().rposition(is_spelt_out).map_or(0, |last| last + 1);
        let mut key = self.mode.key().to_owned();
        for &(option, value) in &chosen[..count] {
            key.push('-');
            key.push_str(&option.text(value));
        }
        key
    }

    /// The reverse of [`Self::key`]. Options missing from the end take their defaults. `None` if the mode or
    /// a value is unknown, or there are more values than options.
    pub fn from_key(key: &str) -> Option<Self> {
        let mut parts = key.split('-');
        let mode = Mode::from_key(parts.next()?)?;
        let mut variant = Self::from(mode);
        for (index, text) in parts.enumerate() {
            let option = mode.options().get(index)?;
            variant = variant.with(option.key, option.parse(text)?);
        }
        Some(variant)
    }

    /// Each of the mode's options, with the value that is chosen.
    fn chosen(self) -> impl Iterator<Item = (&'static ModeOption, u8)> {
        let positions = self.mode.options().iter().zip(self.choices);
        positions.filter_map(|(option, position)| Some((option, option.value_at(position)?)))
    }
}

/// Whether a link has to name this value. Only an optional option at its default can be left out.
fn is_spelt_out(&(option, value): &(&ModeOption, u8)) -> bool {
    !option.is_optional || option.value_at(0) != Some(value)
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.key())
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_key(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("unknown mode"))
    }
}
