//! The history as a spreadsheet. Its words are part of the format, and the same in every language.

use std::collections::HashMap;

use chrono::{DateTime, Timelike};

use super::all::Records;
use crate::game::{Mode, OptionKey, Task, Variant};
use crate::records::games::{Entry, Mark};

pub(crate) const FIRST_COLUMNS: &str = "date,started_utc,mode,name,score,longest,outcome,ranked_score,mark";

impl Records {
    /// A row for each finished game of every player, oldest first. The byte-order mark makes Excel read the
    /// accents as UTF-8.
    pub fn csv(&self) -> String {
        let mut csv = format!("\u{feff}{FIRST_COLUMNS},player,task,slips,seed,player_id\r\n");
        let mut counters = HashMap::new();
        for Entry { id, summary: game, .. } in self.games.values() {
            let person = self.resolve(game.player);
            let count = counters.entry(person).or_insert_with(|| self.counter(person)).count(*id, game);
            let owner = self.owner(game);
            let scoring = game.variant.mode().scoring();
            let cells = [
                game.day.to_string(),
                utc(game.at),
                mode_cell(game.variant),
                as_text(&game.name),
                scoring.text(game.score),
                game.longest.to_string(),
                game.outcome.name().to_owned(),
                count.ranked.map(|score| scoring.text(score)).unwrap_or_default(),
                count.mark().map_or("", mark_cell).to_owned(),
                as_text(owner.map_or("", |player| &player.name)),
                task_cell(game.variant),
                game.slips.map(|slips| slips.0.to_string()).unwrap_or_default(),
                game.seed.map(|seed| seed.0.to_string()).unwrap_or_default(),
                owner.map(|player| player.id.0.to_string()).unwrap_or_default(),
            ];
            csv += &cells.join(",");
            csv += "\r\n";
        }
        csv
    }
}

/// Such as `2026-01-15T12:00:01Z`.
fn utc(unix_millis: u64) -> String {
    let time = DateTime::from_timestamp_millis(unix_millis as i64).unwrap_or_default();
    format!("{}T{:02}:{:02}:{:02}Z", time.date_naive(), time.hour(), time.minute(), time.second())
}

/// A name as a quoted cell that a spreadsheet cannot take for a formula: `=1+1` becomes `"'=1+1"`. Some
/// spreadsheets split lines at semicolons, so what follows a semicolon is guarded too.
fn as_text(name: &str) -> String {
    let guarded = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    let parts: Vec<String> = name.split(';').map(guarded).collect();
    format!("\"{}\"", parts.join(";").replace('"', "\"\""))
}

fn mark_cell(mark: Mark) -> &'static str {
    match mark {
        Mark::Known => "known sequence",
        Mark::Assisted => "assisted",
        Mark::Partial => "unfinished",
    }
}

/// Such as `Leap · Hard · Timed`. Practice's options have a column of their own.
fn mode_cell(variant: Variant) -> String {
    let options = variant.link_options().filter(|_| variant.mode() != Mode::Practice);
    let words = options.map(|(option, value)| match (option.key, value) {
        (OptionKey::To, 10) => "Normal".into(),
        (OptionKey::To, _) | (OptionKey::Add, 2) => "Hard".into(),
        (OptionKey::Add, 1) => "Classic".into(),
        (OptionKey::Add, _) => "Insane".into(),
        (OptionKey::Timer, 0) => "Untimed".into(),
        (OptionKey::Timer, _) => "Timed".into(),
        (OptionKey::Strict, 0) => "Forgiving".into(),
        (OptionKey::Strict, _) => "Strict".into(),
        (OptionKey::Twist, _) if variant.rules().by_ear => "By ear".into(),
        (OptionKey::Twist | OptionKey::Pace, _) => capitalised(&option.text(value)),
        (key @ (OptionKey::Players | OptionKey::Lives), _) => format!("{value} {}", key.name()),
        (key, _) => format!("{} {value}", capitalised(key.name())),
    });
    words.fold(capitalised(variant.mode().key()), |cell, word| cell + " · " + &word)
}

/// For Practice, the task's name, or else its options as a link has them: `from=13 group=3`. Empty in any
/// other mode.
fn task_cell(variant: Variant) -> String {
    match Task::of(variant) {
        Some(task) => capitalised(&task.key().replace('_', " ")),
        None if variant.mode() == Mode::Practice => variant
            .link_options()
            .map(|(option, value)| option.assignment(value))
            .collect::<Vec<_>>()
            .join(" "),
        None => String::new(),
    }
}

fn capitalised(ascii: &str) -> String {
    let (first, rest) = ascii.split_at(1);
    first.to_ascii_uppercase() + rest
}
