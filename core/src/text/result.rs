//! Phrases about a finished game that the result, Scores and Share have in common.

use chrono::NaiveDate;

use super::catalog::{DateStyle, date, t};
use crate::game::{Score, Slip};
use crate::records::{Mark, Summary, daily};

/// The large number and its unit, as one phrase.
pub fn reached(summary: &Summary) -> String {
    match summary.mean_span() {
        Some(span) => t!("result.mean_span", span = span),
        None => in_a_row(summary.longest),
    }
}

/// How many slips a Practice game had.
pub fn slips(summary: &Summary) -> Option<String> {
    summary.slips.map(|Score(slips)| t!("result.slips", count = slips))
}

pub fn in_a_row(length: u32) -> String {
    t!("result.in_a_row", count = length)
}

/// Such as "Daily #48".
pub fn daily_title(day: NaiveDate) -> String {
    match daily::number(day) {
        Some(number) => t!("daily.numbered", number = number.to_string()),
        None => t!("daily.dated", date = date(day, DateStyle::Full)),
    }
}

pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::Known => t!("mark.known"),
        Mark::Assisted => t!("mark.assisted"),
        Mark::Partial => t!("mark.partial"),
    }
}

/// A game's mark in Scores. One that became assisted says how far it had got by then.
pub fn row_mark(summary: &Summary) -> Option<String> {
    Some(match (summary.mark?, summary.ranked) {
        (Mark::Assisted, Some(ranked)) => {
            t!("mark.assisted_after", length = summary.variant.rules().number_at(ranked))
        }
        (other, _) => mark(other),
    })
}

pub fn cause(slip: Slip) -> String {
    if slip.pressed.is_some() { t!("state.wrong_pad") } else { t!("state.out_of_time") }
}
