//! A mode with its options chosen: the thing that a link names and a best is kept for.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::modes::Mode;
use super::options::ModeOption;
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
    /// The same mode with one option changed, if it has that option and that value.
    pub fn try_with(mut self, key: &str, value: &str) -> Option<Self> {
        let options = self.mode.options();
        let option = options.iter().position(|option| option.key == key)?;
        self.choices[option] = options[option].index_of(value)?;
        Some(self)
    }

    /// Like [`Self::try_with`], but an option or a value that the mode lacks changes nothing.
    pub fn with(self, key: &str, value: &str) -> Self {
        self.try_with(key, value).unwrap_or(self)
    }

    /// Strict is the one option that can change during a game.
    pub fn with_strict(self, strict: bool) -> Self {
        self.with("strict", if strict { "1" } else { "0" })
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    /// The chosen value of the option called `key`, or nothing if the mode has no such option.
    pub fn value(self, key: &str) -> String {
        let chosen = self.chosen().find(|(option, _)| option.key == key);
        chosen.map(|(option, index)| option.value(index)).unwrap_or_default()
    }

    /// The key and value of each option that a link spells out.
    pub fn link_options(self) -> impl Iterator<Item = (&'static str, String)> {
        let spelt_out = self.chosen().filter(is_spelt_out);
        spelt_out.map(|(option, index)| (option.key, option.value(index)))
    }

    pub fn rules(self) -> Rules {
        let mut rules = self.mode.base_rules();
        for (option, index) in self.chosen() {
            option.apply(&mut rules, index);
        }
        rules
    }

    /// The form used in storage, such as `leap-2-1`.
    pub fn key(self) -> String {
        let chosen: Vec<_> = self.chosen().collect();
        let count = chosen.iter().rposition(is_spelt_out).map_or(0, |last| last + 1);
        let values = chosen[..count].iter().map(|(option, index)| option.value(*index));
        values.fold(self.mode.key().to_owned(), |key, value| key + "-" + &value)
    }

    /// Options missing from the end take their defaults.
    pub fn from_key(key: &str) -> Option<Self> {
        let mut parts = key.split('-');
        let mode = Mode::from_key(parts.next()?)?;
        let mut options = mode.options().iter();
        parts.try_fold(Self::from(mode), |variant, value| variant.try_with(options.next()?.key, value))
    }

    fn chosen(self) -> impl Iterator<Item = (&'static ModeOption, u8)> {
        self.mode.options().iter().zip(self.choices)
    }
}

fn is_spelt_out(&(option, index): &(&ModeOption, u8)) -> bool {
    !option.is_optional || index != 0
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
