//! Calendar dates. They have no time zone, so no clock change can skip or repeat one.

use std::fmt;

use super::json::json_text;

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// Days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl Day {
    /// `None` unless the date exists, in the years 1 to 9999.
    pub fn from_date(year: i32, month: i32, day: i32) -> Option<Self> {
        let exists = (1..=9999).contains(&year) && (1..=12).contains(&month) && day >= 1;
        (exists && day <= month_length(year, month)).then(|| {
            Self(new_year(year) + (1..month).map(|month| month_length(year, month)).sum::<i32>() + day - 1)
        })
    }

    /// Year, month and day.
    pub fn date(self) -> (i32, i32, i32) {
        let mut year = 1970 + self.0.div_euclid(365);
        while new_year(year) > self.0 {
            year -= 1;
        }
        while new_year(year + 1) <= self.0 {
            year += 1;
        }
        let (mut month, mut day) = (1, self.0 - new_year(year));
        while day >= month_length(year, month) {
            day -= month_length(year, month);
            month += 1;
        }
        (year, month, day + 1)
    }

    /// The seed of this date's Daily. Mixed, so that it is not a number people would type as a seed.
    pub fn seed(self) -> u32 {
        self.0.cast_unsigned().wrapping_mul(0x9e37_79b1)
    }

    /// `25 Dec 2026`.
    pub fn spelt(self) -> String {
        let (year, month, day) = self.date();
        format!("{day} {} {year}", MONTHS[month as usize - 1])
    }

    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse().ok());
        Self::from_date(parts.next()??, parts.next()??, parts.next()??)
    }
}

/// The number of 1 January of `year`.
fn new_year(year: i32) -> i32 {
    let leap_days_before = |year: i32| (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
    (year - 1970) * 365 + leap_days_before(year) - leap_days_before(1970)
}

fn month_length(year: i32, month: i32) -> i32 {
    match month {
        2 => new_year(year + 1) - new_year(year) - 337,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.date();
        write!(out, "{year:04}-{month:02}-{day:02}")
    }
}

json_text!(Day, Day::to_string, Day::parse);
