//! The text that goes with a game's link, outside a duel.

use crate::controller::GameResult;
use crate::game::{Millis, Mode, Outcome};
use crate::text::{dotted, duel, modes, result, t};
use crate::views::result::words::headline;

/// The Daily's grid has this many cells in a row.
const GRID_WIDTH: usize = 7;
/// A round is quick if its average press took less than this.
const QUICK: Millis = Millis(500);
/// Otherwise it is steady if that press took less than this, and slow if not.
const STEADY: Millis = Millis(1_000);

/// Such as "Simon · Classic", "9 in a row" and "Same lights. Can you get 10?", each on a line.
pub fn message(result: &GameResult) -> String {
    let summary = &result.summary;
    let is_signed = result.is_report() && !summary.name.is_empty();
    let facts = dotted([
        is_signed.then(|| t!("player.name", name = &summary.name)),
        Some(result::reached(summary)),
        result::slips(summary),
        feat(result),
        result::mark(summary, result.count),
    ]);
    let mut lines = vec![t!("title.mode", mode = game_title(result)), facts];
    match summary.variant.mode() {
        Mode::Daily => {
            lines.extend(grid(result));
            lines.extend(
                (result.streak > 1).then(|| format!("🔥 {}", t!("daily.streak", count = result.streak))),
            );
        }
        Mode::Party => lines.push(headline(result)),
        _ => lines.extend(result.challenge().map(|_| duel::dare(summary.score, summary.variant))),
    }
    lines.join("\n")
}

/// For a Daily, a cell for each round, which shows how quickly it was answered and gives no colour away.
/// `None` for any other game, and for one that has no round to show.
pub(super) fn grid(result: &GameResult) -> Option<String> {
    let details = result.details.as_ref().filter(|_| result.summary.variant.mode() == Mode::Daily)?;
    let mut cells: Vec<&str> = details.paces.iter().copied().map(cell).collect();
    if result.summary.outcome == Outcome::Lost {
        cells.push("💥");
    }
    let rows: Vec<String> = cells.chunks(GRID_WIDTH).map(|row| row.concat()).collect();
    (!rows.is_empty()).then(|| rows.join("\n"))
}

fn cell(average_press: Millis) -> &'static str {
    if average_press < QUICK {
        "⚡"
    } else if average_press < STEADY {
        "🐇"
    } else {
        "🐢"
    }
}

/// "a new best" or "won", if the game was either.
pub(super) fn feat(result: &GameResult) -> Option<String> {
    result.is_feat().then(|| if result.is_new_best() { t!("share.new_best") } else { t!("share.won") })
}

pub(super) fn game_title(result: &GameResult) -> String {
    let summary = &result.summary;
    if summary.is_drill() {
        t!("drill.name")
    } else if summary.variant.mode() == Mode::Daily {
        result::daily_title(summary.day)
    } else {
        modes::title(summary.variant)
    }
}
