//! The history as a spreadsheet.

use super::archive::Archive;
use super::day::Day;
use super::summary::Mark;

pub(super) const HEADER: &str = "date,started_utc,mode,name,score,longest,outcome,ranked_score,mark";

impl Archive {
    /// Oldest first. The byte-order mark makes Excel read the accents as UTF-8.
    pub fn csv(&self) -> String {
        let mut csv = ["\u{feff}", HEADER, "\r\n"].concat();
        for game in self.games.iter().map(|entry| &entry.summary) {
            let cells = [
                game.day.to_string(),
                utc(game.at),
                game.mode.title(),
                as_text(&game.name),
                game.score_text(),
                game.longest.to_string(),
                game.outcome.name().to_owned(),
                game.ranked.map(|score| game.mode.mode().rules.scoring.text(score)).unwrap_or_default(),
                game.mark.map_or("", Mark::name).to_owned(),
            ];
            csv += &cells.join(",");
            csv += "\r\n";
        }
        csv
    }
}

fn utc(unix_millis: u64) -> String {
    let (day, second) = (Day((unix_millis / 86_400_000) as i32), (unix_millis / 1_000 % 86_400) as u32);
    format!("{day}T{:02}:{:02}:{:02}Z", second / 3_600, second / 60 % 60, second % 60)
}

/// Quoted, and behind an apostrophe if a spreadsheet would take it for a formula.
fn as_text(name: &str) -> String {
    let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let doubled = |letter| std::iter::repeat_n(letter, if letter == '"' { 2 } else { 1 });
    format!("\"{guard}{}\"", name.chars().flat_map(doubled).collect::<String>())
}
