//! A result in plain words, for sending to a friend.

use super::summary::{Mark, Summary};
use crate::game::{Outcome, Scoring, Seeding};

/// The most squares in the Daily's picture.
const MOST_SQUARES: u32 = 30;

/// `1 round`, `2 rounds`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The text to which a link is added. A Daily's gives no colour away.
pub fn share_text(game: &Summary, streak: u32) -> String {
    let (mode, score) = (game.mode.mode(), game.score_text());
    let title = game.mode.title();
    let longest = count(game.longest as usize, "signal");
    let mark = match game.mark {
        Some(Mark::Known) if mode.seeding == Seeding::ByDate => " (practice)".to_owned(),
        Some(mark) => format!(" ({})", mark.name()),
        None => String::new(),
    };
    if mode.seeding == Seeding::ByDate {
        let squares = "⬜".repeat(game.longest.min(MOST_SQUARES) as usize) + "⬛";
        let streak = if streak > 1 { format!("\n{streak} days in a row.") } else { String::new() };
        let day = game.day.spelt();
        return format!(
            "I scored {score} in the Simon Daily of {day}, repeating {longest}{mark}.\n{squares}{streak}"
        );
    }
    let who = if game.name.is_empty() { "One of us" } else { &game.name };
    match (mode.rules.scoring, game.outcome) {
        (Scoring::MeanSpan, _) => format!("My mean span in Simon is {score}{mark}."),
        (_, Outcome::Won) if !game.mode.rules().ranks() => {
            format!("{who} won at Simon ({title}), repeating {longest}{mark}.")
        }
        _ if !game.mode.rules().ranks() => format!("We got as far as {longest} in Simon ({title}){mark}."),
        (_, Outcome::Won) => format!("I won at Simon ({title}) with a score of {score}{mark}."),
        _ => format!("I scored {score} in Simon ({title}), repeating {longest}{mark}."),
    }
}
