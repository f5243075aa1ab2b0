//! Phrases about a finished game that the result, Scores and Share have in common.

use chrono::NaiveDate;

use super::catalog::{DateStyle, date, t};
use crate::game::{Score, Scoring, Slip, Variant};
use crate::records::{Count, Lights, Mark, Summary, daily};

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

/// Explains `score`, the figure in the board's window, where that differs from the length: "51 points".
pub fn points(score: Score, variant: Variant) -> Option<String> {
    let rules = variant.rules();
    if rules.length_at(score) == Some(score.0) || !rules.ranks() {
        return None;
    }
    match rules.scoring {
        Scoring::Presses => Some(t!("scores.points", count = score.0)),
        Scoring::Rounds => Some(t!("party.rounds", count = score.0)),
        Scoring::Longest | Scoring::MeanSpan => None,
    }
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

/// Why a game does not count in full, in a word or two. One that became assisted says how far it had got.
pub fn mark(summary: &Summary, count: Count) -> Option<String> {
    Some(match (count.mark()?, count.ranked) {
        (Mark::Partial, _) => t!("mark.partial"),
        (Mark::Known, _) if count.lights == Lights::Repeat => t!("mark.repeat"),
        // Everybody plays a set task on a link's lights, so that goes without saying.
        (Mark::Known, _) if summary.task_seed().is_some() || summary.duel.is_some() => {
            return count.is_assisted.then(|| t!("mark.assisted"));
        }
        (Mark::Known, _) => t!("mark.known"),
        (Mark::Assisted, Some(ranked)) => {
            t!("mark.assisted_after", length = summary.variant.rules().number_at(ranked))
        }
        (Mark::Assisted, None) => t!("mark.assisted"),
    })
}

pub fn cause(slip: Slip) -> String {
    if slip.pressed.is_some() { t!("state.wrong_pad") } else { t!("state.out_of_time") }
}
