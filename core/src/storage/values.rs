//! A record as JSON: writing it, and checking one that is read from storage or from a file.

use chrono::Datelike;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::{Mode, Moment, Record};
use crate::older;
use crate::records::fields::Version;
use crate::records::{Change, Duel, Friend, Key, MAX_MOVES, PICTURES, Player, PlayerId, Summary};

/// The first millisecond of the year 10000.
const END_OF_TIME: u64 = 253_402_300_800_000;
/// No mode that recalls sequences has a longer one.
const LONGEST_RECALL: usize = 31;
/// No `KeyboardEvent.code` or language tag is longer.
const MAX_CODE_BYTES: usize = 40;
const MAX_FORMER_IDS: usize = 100;
/// The JSON reader's reason for a refusal is quoted up to this many characters.
const QUOTED_CHARS: usize = 80;

#[derive(Serialize, Deserialize)]
pub(super) struct Friends {
    pub v: Version,
    pub friends: Vec<Friend>,
}

/// Why a value cannot be read.
#[derive(Debug)]
pub(super) enum Invalid {
    Newer,
    /// The path of the field, which is empty for the value as a whole, and the JSON reader's reason if it gave one.
    Field(String, Option<String>),
}

/// The text to store. A removal has none.
pub(super) fn write(change: &Change) -> Option<String> {
    Some(match change {
        Change::Player(player) => to_json(player),
        Change::Game(_, summary) => to_json(summary),
        Change::Unfinished(game) => to_json(game),
        Change::Duel(duel) => to_json(duel),
        Change::Friends(friends) => to_json(&Friends { v: Version::default(), friends: friends.clone() }),
        Change::Settings(settings) => to_json(settings),
        Change::Replay(_, text) => text.clone(),
        Change::Remove(_) => return None,
    })
}

/// The change that puts the record in `text` among the records. `key` says what kind it is.
pub(super) fn read(key: Key, text: &str) -> Result<Change, Invalid> {
    read_as_it_is(key, text).or_else(|invalid| match version_of(text) {
        Some((older::VERSION, old)) => read_as_it_is(key, &older::convert(key, &old).to_string()),
        Some((version, _)) if version > Version::default() => Err(Invalid::Newer),
        _ => Err(invalid),
    })
}

/// Settings, with the player whom they describe if they are of an older release.
pub(super) fn read_settings(text: &str, extras: Option<&str>) -> Result<(Change, Option<Player>), Invalid> {
    let Some((older::VERSION, mut old)) = version_of(text) else {
        return Ok((read(Key::Settings, text)?, None));
    };
    if let Some((older::VERSION, extras)) = extras.and_then(version_of) {
        old = older::with_extras(&old, &extras);
    }
    Ok((
        read(Key::Settings, &old.to_string())?,
        Some(from_json(&older::player_in_settings(&old).to_string())?),
    ))
}

fn version_of(text: &str) -> Option<(Version, Value)> {
    let value: Value = serde_json::from_str(text).ok()?;
    let number = value["v"].as_f64().filter(|number| number.fract() == 0.0)?;
    Some((Version(number as u32), value))
}

fn read_as_it_is(key: Key, text: &str) -> Result<Change, Invalid> {
    let change = match key {
        Key::Player(_) => Change::Player(from_json(text)?),
        Key::Game(id) => Change::Game(id, from_json(text)?),
        Key::Unfinished(_) => Change::Unfinished(from_json(text)?),
        Key::Duel(_) => from_json::<Option<Duel>>(text)?.map_or(Change::Remove(key), Change::Duel),
        Key::Settings => Change::Settings(from_json(text)?),
        Key::Replay(id) => Change::Replay(id, text.to_owned()),
        Key::Friends => {
            let Friends { v, friends } = from_json(text)?;
            require("v", v == Version::default())?;
            Change::Friends(friends)
        }
    };
    validate(&change).map(|()| change)
}

fn validate(change: &Change) -> Result<(), Invalid> {
    let today = Version::default();
    match change {
        Change::Player(player) => {
            require("v", player.v == today)?;
            require("id", player.id != PlayerId::default())?;
            require("modes", player.modes.len() <= Mode::ALL.len())?;
            require("former_ids", player.former_ids.len() <= MAX_FORMER_IDS)?;
            require("picture", player.picture < PICTURES.len())
        }
        Change::Game(_, summary) => validate_summary(summary),
        Change::Unfinished(game) => {
            require("v", game.v == today)?;
            validate_summary(&game.summary).map_err(|invalid| invalid.within("summary"))?;
            if let Some(duel) = &game.begins {
                validate(&Change::Duel(*duel.clone())).map_err(|invalid| invalid.within("begins"))?;
            }
            let is_playable = |record: Record| {
                record.variant.mode() == game.summary.variant.mode() && record.rebuild(Moment(0)).is_ok()
            };
            require("record", Record::parse(&game.record).is_ok_and(is_playable))
        }
        Change::Duel(duel) => {
            require("v", duel.v == today)?;
            require("mode", duel.variant.has_duels())?;
            require("number", duel.number <= MAX_MOVES)?;
            require("link", duel.link.message.number() <= MAX_MOVES)
        }
        Change::Settings(settings) => {
            require("v", settings.v == today)?;
            require("volume", settings.volume <= 100)?;
            require("language", settings.language.as_ref().is_none_or(|tag| tag.len() <= MAX_CODE_BYTES))?;
            require("keys", settings.keys.iter().all(|code| code.len() <= MAX_CODE_BYTES))
        }
        Change::Replay(_, text) => require("", Record::parse(text).is_ok()),
        Change::Friends(_) | Change::Remove(_) => Ok(()),
    }
}

/// Most games of the older version have today's shape. There can be thousands, so they are read as they are.
fn validate_summary(game: &Summary) -> Result<(), Invalid> {
    require("v", game.v == older::VERSION || game.v == Version::default())?;
    require("player", game.v == older::VERSION || game.player != PlayerId::default())?;
    require("at", game.at < END_OF_TIME)?;
    require("day", (1..=9999).contains(&game.day.year()))?;
    require("ranked", game.ranked <= Some(game.score))?;
    require("strict", game.strict <= Some(game.score))?;
    require("seats", game.seats.len() <= game.variant.rules().seats)?;
    require("duel", game.duel.as_ref().is_none_or(|part| part.number <= MAX_MOVES))?;
    require("recall", game.recall.len() <= 2 && game.recall.iter().all(|pads| pads.len() <= LONGEST_RECALL))
}

pub(super) fn require(field: &str, is_valid: bool) -> Result<(), Invalid> {
    if is_valid { Ok(()) } else { Err(Invalid::Field(field.to_owned(), None)) }
}

impl Invalid {
    /// The same fault, in a value that lies at `parent`.
    pub fn within(self, parent: &str) -> Self {
        match self {
            Self::Field(path, reason) if path.is_empty() => Self::Field(parent.to_owned(), reason),
            Self::Field(path, reason) => Self::Field(format!("{parent}.{path}"), reason),
            Self::Newer => self,
        }
    }
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the records have only strings as keys")
}

pub(super) fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Invalid> {
    let json = &mut serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut *json).map_err(|error| invalid(&error))?;
    require("", json.end().is_ok()).map(|()| value)
}

fn invalid(error: &serde_path_to_error::Error<serde_json::Error>) -> Invalid {
    // The position is one in this value, and not in the file that it came from.
    let position = format!(" at line {} column {}", error.inner().line(), error.inner().column());
    let reason = error.inner().to_string().trim_end_matches(&position).chars().take(QUOTED_CHARS).collect();
    Invalid::Field(error.path().to_string().trim_start_matches('.').to_owned(), Some(reason))
}
