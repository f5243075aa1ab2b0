//! The files in `locales/`, and a stand-in for the browser's `Intl`.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use chrono::{Datelike, NaiveDate};

pub use crate::controller::tests::person::*;
use crate::text::languages::choose;
use crate::text::{DateStyle, Intl, Messages, use_language};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

thread_local! {
    static HAS_LANGUAGE: Cell<bool> = const { Cell::new(false) };
}

/// The plural rules of the language with this tag, as CLDR gives them for whole numbers.
struct Rules(String);

impl Intl for Rules {
    fn plural_form(&self, count: f64) -> String {
        let count = count as u64;
        match (self.0.as_str(), count) {
            ("ja" | "zh-Hans", _) => "other",
            ("ar", 0) => "zero",
            (_, 1) | ("fr" | "pt-BR", 0) => "one",
            ("ar", 2) => "two",
            ("ar", _) if (3..=10).contains(&(count % 100)) => "few",
            ("ar", _) if count % 100 >= 11 => "many",
            ("es" | "fr" | "pt-BR", 1..) if count.is_multiple_of(1_000_000) => "many",
            _ => "other",
        }
        .into()
    }

    fn number(&self, number: f64) -> String {
        number.to_string()
    }

    fn date(&self, day: NaiveDate, style: DateStyle) -> String {
        match style {
            DateStyle::Full => format!("{}/{}/{}", day.day(), day.month(), day.year()),
            DateStyle::DayAndMonth => format!("{}/{}", day.day(), day.month()),
            DateStyle::WeekdayLetter => day.weekday().to_string()[..1].into(),
        }
    }
}

/// Sets this thread's language. Its plurals are its own, while numbers and dates are written alike in all.
pub fn speak(tag: &str) {
    speak_with(tag, messages(tag));
}

/// For a test that has not chosen a language.
pub fn speak_english_by_default() {
    if !HAS_LANGUAGE.get() {
        speak("en");
    }
}

pub fn speak_with(tag: &str, messages: Messages) {
    HAS_LANGUAGE.set(true);
    use_language(choose([tag]), messages, Box::new(Rules(tag.into())));
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

pub fn messages(tag: &str) -> Messages {
    let name = format!("locales/{tag}.json");
    let json = fs::read_to_string(project(&name)).unwrap_or_else(|error| panic!("{name}: {error}"));
    serde_json::from_str(&json).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// The key as the code writes it, and its plural form if it has one.
pub fn split_plural(key: &str) -> (&str, Option<&str>) {
    match key.rsplit_once('_') {
        Some((base, form)) if PLURAL_FORMS.contains(&form) => (base, Some(form)),
        _ => (key, None),
    }
}

pub fn placeholders(message: &str) -> BTreeSet<&str> {
    message.split("{{").skip(1).map(|rest| rest.split_once("}}").map_or(rest, |(name, _)| name)).collect()
}

/// Completes `rounds` more of a game under way, and loses it unless they win it.
pub fn finish(tab: &mut Tab, rounds: usize) -> GameResult {
    tab.play(rounds);
    tab.lose();
    tab.wait_until(Stage::Over);
    tab.result()
}

/// Pauses in two turns, which makes the rest of the game assisted.
pub fn look_twice(tab: &mut Tab) {
    for _ in 0..2 {
        tab.wait_for_turn();
        tab.send(PlayEvent::Pause);
    }
}
