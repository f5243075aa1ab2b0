//! The JSON file that holds everything: writing it, and checking one that comes back.

use serde::{Deserialize, Serialize};
use serde_json::error::Category;
use serde_json::value::{RawValue, to_raw_value};

use super::values::{self, Friends, Invalid, from_json, require, to_json};
use crate::game::Record;
use crate::older;
use crate::records::fields::Version;
use crate::records::{Change, FIRST_COLUMNS, Id, Key, MAX_PLAYERS, Player, PlayerId, Records};

pub const MAX_IMPORT_BYTES: usize = 20_000_000;
/// The longest that one item of a file may be: a record, and the little that goes with it.
const MAX_ITEM_BYTES: usize = Record::MAX_BYTES + 10_000;
/// Those who were merged into another included.
const MAX_LISTED_PLAYERS: usize = 10 * MAX_PLAYERS;
const APP: &str = "simon";

/// Each item is the same JSON as its value in storage.
#[derive(Serialize, Deserialize)]
struct Export {
    app: String,
    v: Version,
    settings: Box<RawValue>,
    #[serde(default)]
    players: Vec<Box<RawValue>>,
    games: Vec<ExportedGame>,
    unfinished: Vec<Box<RawValue>>,
    #[serde(default)]
    duels: Vec<Box<RawValue>>,
    friends: Option<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
struct ExportedGame {
    id: Id,
    summary: Box<RawValue>,
    replay: Option<String>,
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
    /// The JSON goes wrong at this place.
    Malformed {
        line: usize,
        column: usize,
    },
    /// The field at `path`, such as `games[3].summary.score`, is missing, impossible or too long.
    BadField {
        path: String,
        reason: Option<String>,
    },
    TooManyPlayers,
}

impl From<Invalid> for ImportError {
    fn from(invalid: Invalid) -> Self {
        match invalid {
            Invalid::Newer => Self::Newer,
            Invalid::Field(path, reason) => Self::BadField { path, reason },
        }
    }
}

pub(super) fn write(records: &Records, replay: impl Fn(Id) -> Option<String>) -> String {
    fn raw(value: &impl Serialize) -> Box<RawValue> {
        to_raw_value(value).expect("the records have only strings as keys")
    }
    let games = records.games.values().map(|entry| ExportedGame {
        id: entry.id,
        summary: raw(&entry.summary),
        replay: replay(entry.id).filter(|text| Record::parse(text).is_ok()),
    });
    to_json(&Export {
        app: APP.into(),
        v: Version::default(),
        settings: raw(&records.settings),
        players: records.players.values().map(raw).collect(),
        games: games.collect(),
        unfinished: records.unfinished.values().map(raw).collect(),
        duels: records.duels.values().map(raw).collect(),
        friends: Some(raw(&Friends { v: Version::default(), friends: records.friends.clone() })),
    })
}

/// Checks the whole file, and gives its records and its replays.
pub(super) fn read(text: &str) -> Result<(Records, Vec<(Id, String)>), ImportError> {
    check_origin(text)?;
    let file: Export = from_json(text)?;
    if file.players.len() > MAX_LISTED_PLAYERS {
        return Err(ImportError::TooManyPlayers);
    }
    let mut records = Records::default();
    let (settings, in_settings) =
        within("settings", file.settings.get(), |text| values::read_settings(text, None))?;
    records.apply(settings);

    let item = |path: &str, key, text: &str| within(path, text, |text| read_item(key, text));
    let mut removed = Vec::new();
    let lists = [
        ("players", Key::Player(PlayerId::default()), &file.players),
        ("unfinished", Key::Unfinished(Id::default()), &file.unfinished),
        ("duels", Key::Duel(Id::default()), &file.duels),
    ];
    for (name, key, list) in lists {
        for (index, value) in list.iter().enumerate() {
            match item(&format!("{name}[{index}]"), key, value.get())? {
                Change::Remove(_) => removed.extend(older::removed_duel(value.get())),
                change => records.apply(change),
            }
        }
    }
    let mut replays = Vec::new();
    for (index, ExportedGame { id, summary, replay }) in file.games.into_iter().enumerate() {
        records.apply(item(&format!("games[{index}].summary"), Key::Game(id), summary.get())?);
        if let Some(replay) = replay {
            item(&format!("games[{index}].replay"), Key::Replay(id), &replay)?;
            replays.push((id, replay));
        }
    }
    if let Some(friends) = file.friends {
        records.apply(item("friends", Key::Friends, friends.get())?);
    }
    require("players", records.players.len() == file.players.len())?;
    require("players.merged_into", records.end_merge_loops().is_empty())?;

    // Somebody with no id and no game gets the same id at every import of this file.
    let new_player = PlayerId(Id::derived_from(text.trim()));
    let stored = |key| match key {
        Key::Replay(id) => replays.iter().find(|(other, _)| *other == id).map(|(_, text)| text.clone()),
        _ => removed.contains(&key).then(String::new),
    };
    older::complete(
        &mut records,
        in_settings.map(|player| Player { id: new_player, ..player }).as_ref(),
        &stored,
    );
    records.complete_players(new_player);
    Ok((records, replays))
}

fn read_item(key: Key, text: &str) -> Result<Change, Invalid> {
    let change = values::read(key, text)?;
    let path = match &change {
        Change::Game(_, game) if game.is_timed_in_seconds() => "at",
        Change::Unfinished(game) if game.summary.is_timed_in_seconds() => "summary.at",
        _ => return Ok(change),
    };
    Err(Invalid::Field(path.into(), Some("seconds, not milliseconds".into())))
}

/// Reads the item at `path`, unless it is too long.
fn within<T>(path: &str, text: &str, read: impl FnOnce(&str) -> Result<T, Invalid>) -> Result<T, Invalid> {
    if text.len() > MAX_ITEM_BYTES {
        return Err(Invalid::Field(path.to_owned(), Some(format!("over {} bytes", Record::MAX_BYTES))));
    }
    read(text).map_err(|invalid| invalid.within(path))
}

/// Checks that the text is whole JSON, and that this release of Simon or an earlier one wrote it.
fn check_origin(text: &str) -> Result<(), ImportError> {
    #[derive(Deserialize)]
    struct Origin {
        app: String,
        v: Option<Box<RawValue>>,
    }
    match text.trim_start() {
        _ if text.len() > MAX_IMPORT_BYTES => return Err(ImportError::TooLarge),
        "" => return Err(ImportError::Empty),
        start if start.starts_with(FIRST_COLUMNS) => return Err(ImportError::Csv),
        start if start.contains('\0') => return Err(ImportError::NotText),
        start if !start.starts_with('{') => return Err(ImportError::Foreign),
        _ => {}
    }
    match serde_json::from_str(text) {
        Ok(Origin { app, v }) if app == APP => match v.and_then(|v| from_json::<Version>(v.get()).ok()) {
            Some(version) if version > Version::default() => Err(ImportError::Newer),
            version => Ok(require("v", version >= Some(older::VERSION))?),
        },
        Err(error) if error.classify() == Category::Eof => Err(ImportError::CutShort),
        Err(error) if error.classify() == Category::Syntax => {
            Err(ImportError::Malformed { line: error.line(), column: error.column() })
        }
        _ => Err(ImportError::Foreign),
    }
}
