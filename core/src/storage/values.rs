//! One stored value as text: writing it, and checking one that is read from storage or from a file.

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::refusal::{Fault, require};
use crate::game::{Mode, Moment, Record};
use crate::older::{self, Clues, Converted};
use crate::records::fields::Version;
use crate::records::{Change, Friend, Key, MAX_MOVES, PICTURES, PlayerId, Summary};

/// The first millisecond of the year 10000.
const END_OF_TIME: u64 = 253_402_300_800_000;
/// The longest sequence of the 1978 mode, which alone keeps sequences in its summary.
const LONGEST_RECALL: usize = 31;
/// No `KeyboardEvent.code` or language tag is longer.
const MAX_CODE_BYTES: usize = 40;
/// The most ids that one player may have besides their own.
const MAX_FORMER_IDS: usize = 100;

/// The one value that holds all friends' Dailies.
#[derive(Serialize, Deserialize)]
pub(super) struct Friends {
    v: Version,
    friends: Vec<Friend>,
}

impl Friends {
    pub fn new(friends: Vec<Friend>) -> Self {
        Self { v: Version::default(), friends }
    }
}

/// The text to store for a change. `None` for a removal.
pub(super) fn write(change: &Change) -> Option<String> {
    Some(match change {
        Change::Player(player) => to_json(player),
        Change::Game(_, summary) => to_json(summary),
        Change::Unfinished(game) => to_json(game),
        Change::Duel(duel) => to_json(duel),
        Change::Friends(friends) => to_json(&Friends::new(friends.clone())),
        Change::Settings(settings) => to_json(settings),
        Change::Replay(_, text) => text.clone(),
        Change::Remove(_) => return None,
    })
}

/// Reads and checks `text`, and returns the change that puts it among the records. `key` says what kind of
/// value it is, and gives the id of a game or a replay. A value that today's reader refuses may be of an earlier
/// release, and is then converted and read again.
pub(super) fn read(key: Key, text: &str) -> Result<Change, Fault> {
    read_as_it_is(key, text).or_else(|fault| match older::convert(key, text) {
        Some(Converted::Value(text)) => read_as_it_is(key, &text),
        Some(Converted::Removed) => Ok(Change::Remove(key)),
        None if Version::of(text) > Some(Version::default()) => Err(Fault::Newer),
        None => Err(fault),
    })
}

/// The same for the settings, with the clues that [`older::complete`] needs from them. `stored` gives the text
/// under a key of the browser's storage.
pub(super) fn read_settings(
    text: &str,
    stored: &dyn Fn(&str) -> Option<String>,
) -> Result<(Change, Clues), Fault> {
    let (text, clues) =
        older::convert_settings(text, stored).map_err(|error| Fault::from_serde(&error, ""))?;
    Ok((read(Key::Settings, &text)?, clues))
}

/// Reads and checks `text` as a value in today's format.
fn read_as_it_is(key: Key, text: &str) -> Result<Change, Fault> {
    let change = match key {
        Key::Player(_) => Change::Player(from_json(text)?),
        Key::Game(id) => Change::Game(id, from_json(text)?),
        Key::Unfinished(_) => Change::Unfinished(from_json(text)?),
        Key::Duel(_) => Change::Duel(from_json(text)?),
        Key::Settings => Change::Settings(from_json(text)?),
        Key::Replay(id) => Change::Replay(id, text.to_owned()),
        Key::Friends => {
            let Friends { v, friends } = from_json(text)?;
            require("v", v == Version::default())?;
            Change::Friends(friends)
        }
    };
    validate(&change)?;
    Ok(change)
}

/// Checks what the types alone allow but no release writes, such as a volume of 400.
fn validate(change: &Change) -> Result<(), Fault> {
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
            validate_summary(&game.summary)?;
            if let Some(duel) = &game.begins {
                validate(&Change::Duel(*duel.clone()))?;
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
        Change::Replay(_, text) => require("replay", Record::parse(text).is_ok()),
        Change::Friends(_) | Change::Remove(_) => Ok(()),
    }
}

fn validate_summary(game: &Summary) -> Result<(), Fault> {
    if !older::awaits_completion(game) {
        require("v", game.v == Version::default())?;
        require("player", game.player != PlayerId::default())?;
    }
    require("at", game.at < END_OF_TIME)?;
    require("day", (1..=9999).contains(&game.day.year()))?;
    require("ranked", game.ranked <= Some(game.score))?;
    require("strict", game.strict <= Some(game.score))?;
    require("seats", game.seats.len() <= game.variant.rules().seats)?;
    require("duel", game.duel.as_ref().is_none_or(|part| part.number <= MAX_MOVES))?;
    require("recall", game.recall.len() <= 2 && game.recall.iter().all(|pads| pads.len() <= LONGEST_RECALL))
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the records have only strings as keys")
}

pub(super) fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Fault> {
    serde_json::from_str(text).map_err(|error| Fault::from_serde(&error, text))
}
