//! The JSON file that holds everything: writing it, and checking one that comes back.

use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::csv;
use crate::game::Record;
use crate::records::storage::{Stored, VERSION, from_json, is_newer, require, to_json, whole};
use crate::records::{
    Archive, Duel, Id, MAX_DUELS, MAX_NAME_CHARS, MAX_PLAYERS, Name, Player, Settings, Summary,
    UnfinishedGame,
};

pub const MAX_IMPORT_BYTES: usize = 20_000_000;
const APP: &str = "simon";

#[derive(Serialize, Deserialize)]
pub(super) struct Export {
    app: String,
    #[serde(deserialize_with = "whole")]
    v: u32,
    pub settings: Settings,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Player>,
    pub games: Vec<ExportedGame>,
    pub unfinished: Vec<UnfinishedGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub duels: Vec<Duel>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ExportedGame {
    pub id: Id,
    pub summary: Summary,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    /// The browser could not read the file.
    Unreadable,
    Empty,
    /// It is binary, or UTF-16 with no byte-order mark.
    NotText,
    Csv,
    /// It is not an export of Simon's.
    Foreign,
    CutShort,
    Newer,
    /// With the line where the JSON goes wrong.
    Malformed(usize),
    /// With the path of the field that is missing or impossible, such as `games[3].summary.score`.
    BadField(String),
    /// The field at this path has more characters than `limit`.
    TooLong {
        path: String,
        limit: usize,
    },
    TooManyPlayers,
}

impl Archive {
    pub fn export(&self) -> String {
        let games = self.history.games.values().map(|entry| ExportedGame {
            id: entry.id,
            summary: entry.summary.clone(),
            replay: self.replay(entry.id).filter(|text| Record::parse(text).is_ok()),
        });
        to_json(&Export {
            app: APP.into(),
            v: VERSION,
            settings: self.settings.clone(),
            players: self.history.players.iter().filter(|player| player.is_stored()).cloned().collect(),
            games: games.collect(),
            unfinished: self.history.unfinished.values().cloned().collect(),
            duels: self.history.duels.clone(),
        })
    }
}

impl Export {
    /// Checks the whole file.
    pub fn read(text: &str) -> Result<Self, ImportError> {
        if text.len() > MAX_IMPORT_BYTES {
            return Err(ImportError::TooLarge);
        }
        check_origin(text)?;
        let export: Self = from_json(text).map_err(|error| match error.path {
            _ if is_newer(text) => ImportError::Newer,
            path if error.message.starts_with(Name::TOO_LONG) => {
                ImportError::TooLong { path, limit: MAX_NAME_CHARS }
            }
            path => ImportError::BadField(path),
        })?;
        if export.v > VERSION {
            return Err(ImportError::Newer);
        }
        export.check_limits()?;
        export.validate().map_err(ImportError::BadField)?;
        Ok(export)
    }

    /// Every game's id and summary, finished or not.
    pub fn summaries(&self) -> impl Iterator<Item = (Id, &Summary)> {
        let finished = self.games.iter().map(|game| (game.id, &game.summary));
        finished.chain(self.unfinished.iter().map(|game| (game.id, &game.summary)))
    }

    fn check_limits(&self) -> Result<(), ImportError> {
        let limit = Record::MAX_BYTES;
        if self.players.len() > MAX_PLAYERS {
            Err(ImportError::TooManyPlayers)
        } else if let Some(index) =
            self.games.iter().position(|game| game.replay.as_ref().is_some_and(|text| text.len() > limit))
        {
            Err(ImportError::TooLong { path: format!("games[{index}].replay"), limit })
        } else if let Some(index) = self.unfinished.iter().position(|game| game.record.len() > limit) {
            Err(ImportError::TooLong { path: format!("unfinished[{index}].record"), limit })
        } else {
            Ok(())
        }
    }

    /// Fails with the path of the first field whose value makes no sense.
    fn validate(&self) -> Result<(), String> {
        require("v", self.v == VERSION)?;
        self.settings.validate().map_err(|field| format!("settings.{field}"))?;
        for (index, player) in self.players.iter().enumerate() {
            player.validate().map_err(|field| format!("players[{index}].{field}"))?;
            let is_twin = |other: &Player| other.uid == player.uid || other.id() == player.id();
            require("players", !self.players[..index].iter().any(is_twin))?;
        }
        for (index, game) in self.games.iter().enumerate() {
            game.summary.validate().map_err(|field| format!("games[{index}].summary.{field}"))?;
            if game.replay.as_ref().is_some_and(|text| Record::parse(text).is_err()) {
                return Err(format!("games[{index}].replay"));
            }
        }
        for (index, game) in self.unfinished.iter().enumerate() {
            game.validate().map_err(|field| format!("unfinished[{index}].{field}"))?;
        }
        require("duels", self.duels.len() <= MAX_PLAYERS * MAX_DUELS)?;
        for (index, duel) in self.duels.iter().enumerate() {
            duel.validate().map_err(|field| format!("duels[{index}].{field}"))?;
        }
        Ok(())
    }
}

/// Checks that the text is whole JSON, and that Simon wrote it.
fn check_origin(text: &str) -> Result<(), ImportError> {
    #[derive(Deserialize)]
    struct Origin {
        app: String,
    }
    match text.trim_start() {
        "" => return Err(ImportError::Empty),
        start if start.starts_with(csv::FIRST_COLUMNS) => return Err(ImportError::Csv),
        start if start.contains('\0') => return Err(ImportError::NotText),
        start if !start.starts_with('{') => return Err(ImportError::Foreign),
        _ => {}
    }
    match serde_json::from_str(text) {
        Ok(Origin { app }) if app == APP => Ok(()),
        Err(error) if error.classify() == Category::Eof => Err(ImportError::CutShort),
        Err(error) if error.classify() == Category::Syntax => Err(ImportError::Malformed(error.line())),
        _ => Err(ImportError::Foreign),
    }
}
