//! A result as a message for a friend, and as the words on its picture.

use super::catalog::{DateStyle, date, number, t};
use super::{duel, modes, result};
use crate::controller::{GameResult, Sharing};
use crate::game::{Millis, Mode, Outcome};
use crate::records::Mark;

/// The Daily's grid has this many cells in a row.
const GRID_WIDTH: usize = 7;
/// A round is quick if its average press took less than this.
const QUICK: Millis = Millis(500);
/// Otherwise it is steady if that press took less than this, and slow if not.
const STEADY: Millis = Millis(1_000);

/// The text to which the link is added.
pub fn text(sharing: &Sharing) -> String {
    let of_game = || sharing.result.as_ref().map(|result| message(result, sharing.streak));
    sharing.duel.as_ref().map(duel::message).or_else(of_game).unwrap_or_default()
}

/// The text for a game outside a duel. `streak` is that of the game's own date.
pub fn message(result: &GameResult, streak: u32) -> String {
    let summary = &result.summary;
    let mode = summary.variant.mode();
    let name =
        (result.is_report() && !summary.name.is_empty()).then(|| t!("player.name", name = &summary.name));
    let facts = [name, Some(result::reached(summary)), result::slips(summary), feat(result), mark(result)];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let closing = match mode {
        Mode::Daily => {
            let streak = (streak > 1).then(|| format!("🔥 {}", t!("daily.streak", count = streak)));
            vec![grid(result), streak]
        }
        Mode::Party => vec![Some(result::headline(result))],
        _ => vec![result.challenge().map(|_| duel::dare(summary.score, summary.variant))],
    };
    let lines = [Some(t!("title.mode", mode = title(result))), Some(facts)].into_iter().chain(closing);
    lines.flatten().collect::<Vec<_>>().join("\n")
}

/// A cell for each round, which shows how quickly it was answered and gives no colour away.
fn grid(result: &GameResult) -> Option<String> {
    let paces = result.details.as_ref()?.paces.iter();
    let rounds = paces.map(|&pace| {
        if pace < QUICK {
            "⚡"
        } else if pace < STEADY {
            "🐇"
        } else {
            "🐢"
        }
    });
    let cells: Vec<&str> = rounds.chain((result.summary.outcome == Outcome::Lost).then_some("💥")).collect();
    let rows: Vec<String> = cells.chunks(GRID_WIDTH).map(<[_]>::concat).collect();
    (!rows.is_empty()).then(|| rows.join("\n"))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub is_certificate: bool,
    pub length: String,
    pub name: String,
    pub feat: String,
    pub title: String,
    pub date: String,
}

impl Picture {
    pub fn of(result: &GameResult) -> Self {
        let summary = &result.summary;
        let is_certificate = result.earns_certificate();
        let phrases = [Some(result::reached(summary)), feat(result), mark(result)];
        Self {
            is_certificate,
            length: number(summary.number()),
            name: match summary.name.is_empty() {
                true if is_certificate => t!("share.certificate"),
                _ => summary.name.to_string(),
            },
            feat: phrases.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            title: title(result),
            date: date(summary.day, DateStyle::Full),
        }
    }

    /// The picture's text alternative.
    pub fn description(&self) -> String {
        modes::list(
            [&self.name, &self.feat, &self.title, &self.date]
                .into_iter()
                .filter(|it| !it.is_empty())
                .cloned(),
        )
    }
}

/// A duel is answered on a known sequence, which does not make it practice.
fn mark(result: &GameResult) -> Option<String> {
    let mark = match result.summary.mark {
        Some(Mark::Known) if result.duel.is_some() || result.is_report() => {
            result.summary.is_assisted().then_some(Mark::Assisted)
        }
        mark => mark,
    };
    mark.map(result::mark)
}

fn feat(result: &GameResult) -> Option<String> {
    result.is_feat().then(|| if result.is_new_best() { t!("share.new_best") } else { t!("share.won") })
}

fn title(result: &GameResult) -> String {
    match result.summary.variant.mode() {
        Mode::Daily => result::daily_title(result.summary.day),
        _ => modes::title(result.summary.variant),
    }
}
