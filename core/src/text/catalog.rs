//! Looks messages up in the current language, and fills in their placeholders.
//!
//! The files in `locales/` follow i18next's layout: `{{name}}` is a placeholder, and a message with a
//! `count` has one key for each plural form, such as `key_one` and `key_other`.

use std::cell::RefCell;
use std::collections::HashMap;

use chrono::NaiveDate;

use super::languages::Language;
use crate::records::Name;

pub type Messages = HashMap<String, String>;

/// A language's rules for plurals, numbers and dates. In the page, the browser's `Intl` supplies them.
pub trait Intl {
    /// `zero`, `one`, `two`, `few`, `many` or `other`.
    fn plural_form(&self, count: f64) -> String;
    fn number(&self, number: f64) -> String;
    fn date(&self, day: NaiveDate, style: DateStyle) -> String;
}

#[derive(Clone, Copy)]
pub enum DateStyle {
    /// 25 Dec 2026
    Full,
    /// 25 Dec
    DayAndMonth,
    /// F
    WeekdayLetter,
}

/// A value for one of a message's placeholders.
pub enum Argument {
    Text(String),
    Number(f64),
    /// A player's own text, whose direction must not leak into the sentence.
    Name(String),
}

struct Catalog {
    messages: Messages,
    is_right_to_left: bool,
    intl: Box<dyn Intl>,
}

thread_local! {
    static ENGLISH: Messages =
        serde_json::from_str(include_str!("../../../locales/en.json")).expect("en.json maps keys to messages");
    static CURRENT: RefCell<Option<Catalog>> = const { RefCell::new(None) };
}

/// The message with this key: `t!("scores.title")`, or `t!("result.short", count = 2)`.
#[macro_export]
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::translate(&$key, &[$((stringify!($name), $crate::text::Argument::from($value))),*])
    };
}
pub use t;

/// Makes `language` the one that `t!` speaks. Any message that `messages` lacks is taken from English, which is built in.
pub fn use_language(language: &Language, messages: Messages, intl: Box<dyn Intl>) {
    CURRENT.set(Some(Catalog { messages, is_right_to_left: language.is_right_to_left, intl }));
}

/// What `t!` calls: the message with this key, with each `{{name}}` replaced by the argument of that name.
pub fn translate(key: &str, arguments: &[(&str, Argument)]) -> String {
    with_catalog(|catalog| catalog.fill(&catalog.message(key, arguments), arguments))
}

/// Joins whole sentences. Some languages put no space between them.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    sentences.into_iter().collect::<Vec<_>>().join(&t!("sentence_separator"))
}

/// Joins the phrases that are present, with a full stop between them so that a screen reader pauses:
/// "Wrong pad" and "2 lives left" become "Wrong pad. 2 lives left".
pub fn speech(phrases: impl IntoIterator<Item = Option<String>>) -> String {
    let mut phrases = phrases.into_iter().flatten();
    let mut speech = phrases.next().unwrap_or_default();
    for phrase in phrases {
        if !speech.ends_with(['.', '!', '?', '。', '！', '？', '؟']) {
            speech = t!("sentence", phrase = speech);
        }
        speech = sentences([speech, phrase]);
    }
    speech
}

/// Joins the phrases that are present, as in "Leap · timed".
pub fn dotted(phrases: impl IntoIterator<Item = Option<String>>) -> String {
    phrases.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn number(number: f64) -> String {
    with_catalog(|catalog| catalog.intl.number(number))
}

pub fn date(day: NaiveDate, style: DateStyle) -> String {
    with_catalog(|catalog| catalog.intl.date(day, style))
}

/// Calls `write` with the current language. Until one has been chosen, the text is empty.
fn with_catalog(write: impl FnOnce(&Catalog) -> String) -> String {
    CURRENT.with_borrow(|catalog| catalog.as_ref().map(write).unwrap_or_default())
}

impl Catalog {
    /// The message before its placeholders are filled, in the plural form that a `count` needs. If the language
    /// lacks it, this is the English one, and failing that the key itself.
    fn message(&self, key: &str, arguments: &[(&str, Argument)]) -> String {
        let keys = match arguments.iter().find(|(name, _)| *name == "count") {
            Some((_, Argument::Number(count))) => {
                vec![format!("{key}_{}", self.intl.plural_form(*count)), format!("{key}_other")]
            }
            _ => vec![key.to_owned()],
        };
        let find = |messages: &Messages| keys.iter().find_map(|key| messages.get(key)).cloned();
        find(&self.messages).or_else(|| ENGLISH.with(find)).unwrap_or_else(|| key.to_owned())
    }

    /// Replaces each `{{name}}` in `message` by its argument. It makes one pass, so that braces in a player's
    /// name stay as they are.
    fn fill(&self, message: &str, arguments: &[(&str, Argument)]) -> String {
        let mut parts = message.split("{{");
        let mut text = parts.next().unwrap_or_default().to_owned();
        for (placeholder, rest) in parts.filter_map(|part| part.split_once("}}")) {
            let argument = arguments.iter().find(|(name, _)| *name == placeholder).map(|(_, value)| value);
            match argument {
                Some(Argument::Number(number)) => text += &self.intl.number(*number),
                // These two marks isolate the name, so that its direction does not reorder the words round it.
                Some(Argument::Name(name)) if self.is_right_to_left || name.chars().any(is_right_to_left) => {
                    text += &format!("\u{2068}{name}\u{2069}");
                }
                Some(Argument::Text(value) | Argument::Name(value)) => text += value,
                None => {}
            }
            text += rest;
        }
        text
    }
}

/// Whether the character lies in one of Unicode's right-to-left blocks, or is the right-to-left mark.
fn is_right_to_left(letter: char) -> bool {
    matches!(u32::from(letter), 0x590..=0x8ff | 0x200f | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&Name> for Argument {
    fn from(name: &Name) -> Self {
        Self::Name(name.to_string())
    }
}

impl From<f64> for Argument {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}
