//! The JSON file that holds everything, and merging one back in.

use super::archive::{Archive, Entry};
use super::id::GameId;
use super::json::{Field, Json, SyntaxError, json_object};
use super::settings::Settings;
use super::shelf::{self, Key, Shelf, Stored, VERSION};
use super::summary::{Run, Summary};
use super::{csv, text};
use crate::game::Record;

pub const MOST_IMPORT_BYTES: usize = 20_000_000;
const APP: &str = "simon";

struct Export {
    app: String,
    v: u32,
    settings: Settings,
    games: Vec<Exported>,
    unfinished: Vec<Run>,
}

json_object!(Export { app, v, settings, games, unfinished });

struct Exported {
    id: GameId,
    summary: Summary,
    replay: Option<String>,
}

json_object!(Exported { id, summary; optional: replay });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    Unreadable,
    Empty,
    NotText,
    Csv,
    Foreign,
    CutShort,
    Newer,
    /// With the line where the JSON goes wrong.
    Malformed(usize),
    /// With the name of the member that is missing or of the wrong kind.
    Misfit(&'static str),
    Implausible,
}

impl ImportError {
    pub fn message(self) -> String {
        let cause = match self {
            Self::TooLarge => "is over the limit of 20 MB",
            Self::Unreadable => "could not be read",
            Self::Empty => "is empty",
            Self::NotText => "is not UTF-8 or UTF-16 text",
            Self::Csv => "is the CSV for spreadsheets; choose the JSON export instead",
            Self::Foreign => "is not a Simon export",
            Self::CutShort => "is cut short",
            Self::Newer => "is from a newer version of Simon",
            Self::Malformed(line) => &format!("is damaged at line {line}"),
            Self::Misfit(name) => &format!("is damaged: a “{name}” in it is missing or wrong"),
            Self::Implausible => "is damaged: it holds a value that no game could have",
        };
        format!("That file {cause}. Nothing was changed.")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub already_here: usize,
    /// Storage was full or blocked.
    pub refused: usize,
}

impl Archive {
    pub fn export(&self, shelf: &dyn Shelf, settings: &Settings) -> String {
        let games = self.games.iter().map(|entry| Exported {
            id: entry.id,
            summary: entry.summary.clone(),
            replay: Self::replay(shelf, entry.id).filter(|text| Record::parse(text).is_ok()),
        });
        let (settings, unfinished) = (settings.clone(), self.runs.clone());
        shelf::json(&Export { app: APP.into(), v: VERSION, settings, games: games.collect(), unfinished })
    }

    /// Adds the games not yet here, and the settings if none are stored. The whole file is checked first.
    /// After one game is refused no more are tried, since each try searches the archive for room.
    pub fn import(&mut self, shelf: &dyn Shelf, bytes: &[u8]) -> Result<Imported, ImportError> {
        let file = read(bytes)?;
        let mut report = Imported::default();
        let (mut added, mut replays) = (Vec::new(), Vec::new());
        let is_stored = |key: Key| shelf.get(&key.text()).is_some();

        for Exported { id, summary, replay } in file.games {
            if self.entry(id).is_some() || is_stored(Key::Game(id)) {
                report.already_here += 1;
            } else if report.refused == 0 && self.write(shelf, Key::Game(id), &shelf::json(&summary)).is_ok()
            {
                if self.runs.iter().any(|run| run.id == id) {
                    self.drop_run(shelf, id);
                }
                added.push(Entry { id, summary, has_replay: false, saved: true });
                replays.extend(replay.map(|replay| (id, replay)));
            } else {
                report.refused += 1;
            }
        }
        report.added = added.len();
        self.games.append(&mut added);
        self.sort();

        for run in file.unfinished {
            if self.entry(run.id).is_some() || is_stored(Key::Run(run.id)) {
                report.already_here += 1;
            } else if report.refused == 0 && self.write(shelf, Key::Run(run.id), &shelf::json(&run)).is_ok() {
                report.added += 1;
                self.runs.push(run);
            } else {
                report.refused += 1;
            }
        }
        if Settings::load(shelf).0.is_none() {
            // Without room for settings the games are still worth having.
            let _ = file.settings.save(shelf, self);
        }
        // Replays take what room is left, latest first.
        for (id, replay) in replays.iter().rev() {
            if shelf.set(&Key::Replay(*id).text(), replay).is_err() {
                break;
            }
            self.note_replay(*id, true);
        }
        Ok(report)
    }
}

fn read(bytes: &[u8]) -> Result<Export, ImportError> {
    if bytes.len() > MOST_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = text::decode(bytes).ok_or(ImportError::NotText)?;
    match text.trim_start() {
        "" => return Err(ImportError::Empty),
        start if start.starts_with(csv::HEADER) => return Err(ImportError::Csv),
        start if !start.starts_with('{') => return Err(ImportError::Foreign),
        _ => {}
    }
    let json = Json::parse(&text).map_err(|error| match error {
        SyntaxError::CutShort => ImportError::CutShort,
        SyntaxError::AtLine(line) => ImportError::Malformed(line),
    })?;
    if json.member("app").as_str() != Some(APP) {
        return Err(ImportError::Foreign);
    }
    if shelf::is_newer(&json) {
        return Err(ImportError::Newer);
    }
    let file = Export::from_json(&json).map_err(ImportError::Misfit)?;
    let sound = |game: &Exported| {
        game.summary.is_sound() && game.replay.iter().all(|text| Record::parse(text).is_ok())
    };
    let plausible = file.v == VERSION
        && file.settings.is_sound()
        && file.games.iter().all(sound)
        && file.unfinished.iter().all(Run::is_sound);
    plausible.then_some(file).ok_or(ImportError::Implausible)
}
