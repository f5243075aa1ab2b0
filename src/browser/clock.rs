//! The page's clock and the calendar.

use chrono::NaiveDate;
use js_sys::Date;
use leptos::prelude::window;
use simon_core::game::Moment;

/// Milliseconds since the page began to load. Setting the device's clock does not move it.
pub fn page_millis() -> f64 {
    window().performance().map_or_else(Date::now, |performance| performance.now())
}

/// The same, in the whole milliseconds that the game counts in.
pub fn now() -> Moment {
    Moment(page_millis() as i64)
}

pub fn unix_millis() -> u64 {
    Date::now() as u64
}

/// The player's own date.
pub fn today() -> NaiveDate {
    let now = Date::new_0();
    NaiveDate::from_ymd_opt(now.get_full_year() as i32, now.get_month() + 1, now.get_date())
        .unwrap_or_default()
}

/// Until the player's own midnight, rounded up. The browser allows for a change of the clocks before then.
pub fn minutes_to_midnight() -> u32 {
    let now = Date::new_0();
    let midnight =
        Date::new_with_year_month_day(now.get_full_year(), now.get_month() as i32, now.get_date() as i32 + 1);
    ((midnight.get_time() - now.get_time()) / 60_000.0).ceil() as u32
}
