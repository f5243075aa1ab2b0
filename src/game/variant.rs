//! A mode with its options chosen: the thing a link names and a best is kept for.

use super::modes::{Choice, MODES, Mode, ModeOption};
use super::rules::Rules;

const MOST_OPTIONS: usize = 3;

/// The default is Classic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    mode: u8,
    choices: [u8; MOST_OPTIONS],
}

impl Variant {
    /// The mode called `key`, with its default options.
    pub fn of(key: &str) -> Option<Self> {
        let mode = MODES.iter().position(|mode| mode.key == key)?;
        Some(Self { mode: mode as u8, ..Self::default() })
    }

    /// The same mode with one option changed, if it has that option and that value.
    pub fn with(mut self, key: &str, value: &str) -> Option<Self> {
        let options = self.mode().options;
        let option = options.iter().position(|option| option.key == key)?;
        self.choices[option] = options[option].choices.iter().position(|choice| choice.value == value)? as u8;
        Some(self)
    }

    /// Strict is the one option with a button on the board. Modes without it are unchanged.
    pub fn with_strict(self, strict: bool) -> Self {
        self.with("strict", if strict { "1" } else { "0" }).unwrap_or(self)
    }

    pub fn mode(self) -> &'static Mode {
        &MODES[usize::from(self.mode)]
    }

    pub fn chosen(self) -> impl Iterator<Item = (&'static ModeOption, &'static Choice)> {
        let options = self.mode().options.iter();
        options.zip(self.choices).map(|(option, choice)| (option, &option.choices[usize::from(choice)]))
    }

    pub fn rules(self) -> Rules {
        let mut rules = self.mode().rules;
        self.chosen().for_each(|(_, choice)| (choice.apply)(&mut rules));
        rules
    }

    /// For people: `Leap · Hard · Timed`.
    pub fn title(self) -> String {
        self.chosen().fold(self.mode().name.to_owned(), |title, (_, choice)| title + " · " + choice.name)
    }

    /// For storage: `leap-2-1`.
    pub fn key(self) -> String {
        self.chosen().fold(self.mode().key.to_owned(), |key, (_, choice)| key + "-" + choice.value)
    }

    /// Options missing from the end take their defaults, so a mode can gain one later.
    pub fn from_key(key: &str) -> Option<Self> {
        let mut parts = key.split('-');
        let variant = Self::of(parts.next()?)?;
        let mut options = variant.mode().options.iter();
        parts.try_fold(variant, |variant, value| variant.with(options.next()?.key, value))
    }
}
