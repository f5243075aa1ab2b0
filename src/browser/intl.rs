//! The browser's languages, and its `Intl` rules for plurals, numbers and dates.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use chrono::{Datelike, NaiveDate};
use js_sys::Intl::{DateTimeFormat, NumberFormat, PluralRules};
use js_sys::{Array, Date, Function, Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// Language tags, most wanted first.
pub fn preferred_languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

/// Making a formatter is slow, so each is made once.
pub struct Locale {
    tags: Array,
    plurals: OnceCell<PluralRules>,
    numbers: OnceCell<Function>,
    dates: RefCell<HashMap<DateFields, Function>>,
}

/// Options of `Intl.DateTimeFormat`, with their values.
pub type DateFields = &'static [(&'static str, &'static str)];

impl Locale {
    pub fn new(tag: &str) -> Self {
        let tags = Array::of1(&tag.into());
        Self { tags, plurals: OnceCell::new(), numbers: OnceCell::new(), dates: RefCell::default() }
    }

    pub fn select_plural(&self, count: f64) -> String {
        self.plurals.get_or_init(|| PluralRules::new(&self.tags, &Object::new())).select(count).into()
    }

    pub fn format_number(&self, number: f64) -> String {
        format(
            self.numbers.get_or_init(|| NumberFormat::new(&self.tags, &options(&[])).format()),
            &number.into(),
        )
    }

    pub fn format_date(&self, day: NaiveDate, fields: DateFields) -> String {
        let noon =
            Date::new_with_year_month_day_hr(day.year() as u32, day.month0() as i32, day.day() as i32, 12);
        let mut dates = self.dates.borrow_mut();
        format(
            dates.entry(fields).or_insert_with(|| DateTimeFormat::new(&self.tags, &options(fields)).format()),
            &noon,
        )
    }
}

/// Digits are always 0 to 9, as they are on the board.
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
