//! The page's clock and the calendar.

use js_sys::Date;
use leptos::prelude::window;

/// Milliseconds since the page began to load. Setting the device's clock does not move it.
pub fn page_millis() -> f64 {
    window().performance().map_or_else(Date::now, |performance| performance.now())
}

pub fn unix_millis() -> u64 {
    Date::now() as u64
}

/// The player's own year, month (from 1) and day.
pub fn local_date() -> (i32, i32, i32) {
    let now = Date::new_0();
    (now.get_full_year() as i32, now.get_month() as i32 + 1, now.get_date() as i32)
}
