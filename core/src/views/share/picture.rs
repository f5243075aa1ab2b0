//! The words on a game's picture.

use super::words::{feat, game_title};
use crate::controller::GameResult;
use crate::text::{DateStyle, date, dotted, modes, number, result, t};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// The game is a win or a best, so the picture is framed in gold.
    pub is_certificate: bool,
    /// The large number, such as "9".
    pub length: String,
    pub name: String,
    /// Such as "9 in a row · a new best".
    pub feat: String,
    /// The game's mode, such as "Daily #48".
    pub title: String,
    pub date: String,
}

impl Picture {
    pub fn of(result: &GameResult) -> Self {
        let summary = &result.summary;
        let is_certificate = result.earns_certificate();
        let is_unsigned_certificate = is_certificate && summary.name.is_empty();
        Self {
            is_certificate,
            length: number(summary.number()),
            name: if is_unsigned_certificate { t!("share.certificate") } else { summary.name.to_string() },
            feat: dotted([Some(result::reached(summary)), feat(result), result::mark(summary, result.count)]),
            title: game_title(result),
            date: date(summary.day, DateStyle::Full),
        }
    }

    /// The picture's text alternative.
    pub fn description(&self) -> String {
        let lines = [&self.name, &self.feat, &self.title, &self.date];
        modes::list(lines.into_iter().filter(|line| !line.is_empty()).cloned())
    }
}
