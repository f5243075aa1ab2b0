//! The browser's languages, and its `Intl` rules for plurals, numbers and dates.

use std::cell::OnceCell;

use chrono::{Datelike, NaiveDate};
use js_sys::Intl::{DateTimeFormat, NumberFormat, PluralRules};
use js_sys::{Array, Date, Function, Object, Reflect};
use leptos::prelude::window;
use simon_core::text::{DateStyle, Intl};
use wasm_bindgen::JsValue;

/// Language tags, most wanted first.
pub fn preferred_languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// A page's first formatter takes about 15 ms to make, and later ones are quick. This gets that over with, so that
/// it does not hold up a light.
pub fn warm_up() {
    NumberFormat::new(&Array::new(), &Object::new());
}

/// The rules of one language and region. Each formatter is made when it is first needed, and then kept.
pub struct Locale {
    tags: Array,
    plurals: OnceCell<PluralRules>,
    numbers: OnceCell<Function>,
    /// One for each `DateStyle`.
    dates: [OnceCell<Function>; 3],
}

impl Locale {
    /// `tag` is a well-formed language tag, such as "en-GB".
    pub fn new(tag: &str) -> Self {
        let tags = Array::of1(&tag.into());
        Self { tags, plurals: OnceCell::new(), numbers: OnceCell::new(), dates: Default::default() }
    }
}

impl Intl for Locale {
    fn plural_form(&self, count: f64) -> String {
        self.plurals.get_or_init(|| PluralRules::new(&self.tags, &Object::new())).select(count).into()
    }

    fn number(&self, number: f64) -> String {
        // Every language writes these alike, so the first screen needs no formatter.
        if number.fract() == 0.0 && (0.0..1_000.0).contains(&number) {
            return (number as u32).to_string();
        }
        let formatter = self.numbers.get_or_init(|| NumberFormat::new(&self.tags, &options(&[])).format());
        format(formatter, &number.into())
    }

    fn date(&self, day: NaiveDate, style: DateStyle) -> String {
        let fields: &[_] = match style {
            DateStyle::Full => &[("day", "numeric"), ("month", "short"), ("year", "numeric")],
            DateStyle::DayAndMonth => &[("day", "numeric"), ("month", "short")],
            DateStyle::WeekdayLetter => &[("weekday", "narrow")],
        };
        let make = || DateTimeFormat::new(&self.tags, &options(fields)).format();
        // A change of the clocks can skip midnight, but never noon.
        let noon =
            Date::new_with_year_month_day_hr(day.year() as u32, day.month0() as i32, day.day() as i32, 12);
        format(self.dates[style as usize].get_or_init(make), &noon)
    }
}

/// A formatter's options: `fields`, with the Gregorian calendar and the digits 0 to 9, as on the board.
fn options(fields: &[(&str, &str)]) -> Object {
    let options = Object::new();
    for &(name, value) in fields.iter().chain(&[("numberingSystem", "latn"), ("calendar", "gregory")]) {
        _ = Reflect::set(&options, &name.into(), &value.into());
    }
    options
}

fn format(formatter: &Function, value: &JsValue) -> String {
    formatter.call1(&JsValue::NULL, value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
