//! Reads an exported file, and checks all of it. Its time and memory grow only in step with the file's size.

use std::collections::HashMap;
use std::iter::from_fn;

use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::export::APP;
use super::refusal::{Fault, ImportError, Item, require};
use super::values::{self, from_json};
use crate::game::Record;
use crate::older::{self, Clues};
use crate::records::fields::Version;
use crate::records::{Change, FIRST_COLUMNS, Id, Key, MAX_PLAYER_IDS, PlayerId, Records};

pub const MAX_IMPORT_BYTES: usize = 20_000_000;
/// The longest that one item of a file may be: a game's record, and the little that goes with it.
const MAX_ITEM_BYTES: usize = Record::MAX_BYTES + 10_000;
/// The most JSON values in one item. A game or a duel has under 100.
const MAX_ITEM_VALUES: usize = 1_000;
/// The same for the list of friends, each of whom takes six.
const MAX_FRIENDS_VALUES: usize = 20_000;

/// What a file holds.
#[derive(Default)]
pub(super) struct File {
    pub records: Records,
    /// The text of each finished game's record, by the game's id.
    pub replays: HashMap<Id, String>,
    /// What the items of an older release say beyond themselves, such as a player's name that the settings held.
    /// [`older::complete`] uses these once every item has been read.
    clues: Clues,
}

/// Which app wrote a file, and in which version of its format.
#[derive(Deserialize)]
pub(super) struct FileOrigin<'a> {
    pub app: String,
    #[serde(borrow)]
    v: Option<&'a RawValue>,
}

/// The top level of a file. Its parts stay text, so that each item is measured before it is read.
#[derive(Deserialize)]
struct FileParts<'a> {
    #[serde(borrow)]
    settings: &'a RawValue,
    players: Option<&'a RawValue>,
    games: &'a RawValue,
    unfinished: &'a RawValue,
    duels: Option<&'a RawValue>,
    friends: Option<&'a RawValue>,
}

/// One item of the list `games`.
#[derive(Deserialize)]
struct ListedGame<'a> {
    id: Id,
    #[serde(borrow)]
    summary: &'a RawValue,
    replay: Option<String>,
}

impl File {
    /// Reads the whole of `text`, or gives the first reason to refuse it.
    pub fn read(text: &str) -> Result<Self, ImportError> {
        check_origin(text)?;
        let parts: FileParts = from_json(text).map_err(|fault| Item::File.refusal(fault))?;
        let mut file = Self::default();
        file.read_item(Item::Settings, parts.settings.get())?;
        for (number, text) in (1..).zip(list_items("players", parts.players)?) {
            file.read_item(Item::Player(number), text)?;
            if number > MAX_PLAYER_IDS {
                return Err(ImportError::TooManyPlayers);
            }
        }
        // These come before the finished games, since a game's result takes the place of its unfinished copy.
        for (number, text) in (1..).zip(list_items("unfinished", Some(parts.unfinished))?) {
            file.read_item(Item::PausedGame(number), text)?;
        }
        for (number, text) in (1..).zip(list_items("games", Some(parts.games))?) {
            file.read_item(Item::Game(number), text)?;
        }
        for (number, text) in (1..).zip(list_items("duels", parts.duels)?) {
            file.read_item(Item::Duel(number), text)?;
        }
        if let Some(friends) = parts.friends {
            file.read_item(Item::Friends, friends.get())?;
        }
        // A player who has no id in the file gets the same one at every import of it.
        file.complete(PlayerId(Id::derived_from(text.trim())))?;
        Ok(file)
    }

    /// Checks the JSON `text` of one item, and adds it to the records.
    fn read_item(&mut self, item: Item, text: &str) -> Result<(), ImportError> {
        self.add(item, text).map_err(|fault| item.refusal(fault))
    }

    /// Reads the JSON `text` of one item, and adds it to the file's records. It gives a fault if the item is
    /// too large, is unreadable, has the id of an earlier one, or is a game whose start time is in seconds.
    /// Simon writes milliseconds, so another program has changed that one, and it would sort as a game of
    /// 1970.
    fn add(&mut self, item: Item, text: &str) -> Result<(), Fault> {
        check_size(text, if item == Item::Friends { MAX_FRIENDS_VALUES } else { MAX_ITEM_VALUES })?;
        // These values hold their own ids, so the key only tells `values::read` which kind to expect.
        let change = match item {
            Item::Player(_) => values::read(Key::Player(PlayerId::default()), text)?,
            Item::PausedGame(_) => values::read(Key::Unfinished(Id::default()), text)?,
            Item::Duel(_) => values::read(Key::Duel(Id::default()), text)?,
            Item::Friends => values::read(Key::Friends, text)?,
            Item::Game(_) => self.read_game(text)?,
            Item::Settings => {
                let (settings, clues) = values::read_settings(text, &|_| None)?;
                self.clues = clues;
                settings
            }
            Item::File => return Err(Fault::Unreadable),
        };
        match &change {
            Change::Game(_, game) if game.is_timed_in_seconds() => return Err(Fault::TimeInSeconds),
            Change::Unfinished(game) if game.summary.is_timed_in_seconds() => {
                return Err(Fault::TimeInSeconds);
            }
            // An older export lists a duel that was removed, so that it is not worked out again from its games.
            Change::Remove(_) => self.clues.note_removal(text),
            _ => {}
        }
        if self.has(change.key()) {
            return Err(Fault::ListedTwice);
        }
        self.records.apply(change);
        Ok(())
    }

    /// Reads one item of the list `games`. It keeps the replay, and returns the change that adds the summary.
    fn read_game(&mut self, text: &str) -> Result<Change, Fault> {
        let ListedGame { id, summary, replay } = from_json(text)?;
        let change = values::read(Key::Game(id), summary.get())?;
        if let Some(replay) = replay {
            require("replay", Record::parse(&replay).is_ok())?;
            self.replays.insert(id, replay);
        }
        Ok(change)
    }

    /// Whether a player, a game or a duel with this key has been read already.
    fn has(&self, key: Key) -> bool {
        match key {
            Key::Player(id) => self.records.players.contains_key(&id),
            Key::Game(id) => self.records.entry(id).is_some(),
            Key::Unfinished(id) => self.records.unfinished(id).is_some(),
            Key::Duel(local_id) => self.records.duel(local_id).is_some(),
            Key::Friends | Key::Settings | Key::Replay(_) => false,
        }
    }

    /// Gives every game and duel a player, as loading storage does, and checks the players as a whole.
    /// `new_player` is the id for a first player whom the file does not list.
    fn complete(&mut self, new_player: PlayerId) -> Result<(), ImportError> {
        if !self.records.end_merge_loops().is_empty() {
            return Err(Item::File.refusal(Fault::MergeLoop));
        }
        let replay = |key| match key {
            Key::Replay(id) => self.replays.get(&id).cloned(),
            _ => None,
        };
        older::complete(&mut self.records, &self.clues, new_player, &replay);
        self.records.complete_players(new_player);
        if self.records.players.id_count() > MAX_PLAYER_IDS {
            return Err(ImportError::TooManyPlayers);
        }
        Ok(())
    }
}

/// Checks that the text is whole JSON, and that this release of Simon or an earlier one wrote it.
fn check_origin(text: &str) -> Result<(), ImportError> {
    if text.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    match text.trim_start() {
        "" => return Err(ImportError::Empty),
        start if start.starts_with(FIRST_COLUMNS) => return Err(ImportError::Csv),
        start if start.contains('\0') => return Err(ImportError::NotText),
        start if !start.starts_with('{') => return Err(ImportError::Foreign),
        _ => {}
    }
    let origin: FileOrigin = serde_json::from_str(text).map_err(|error| match error.classify() {
        Category::Eof => ImportError::CutShort,
        Category::Syntax => ImportError::Malformed { line: error.line(), column: error.column() },
        Category::Data | Category::Io => ImportError::Foreign,
    })?;
    if origin.app != APP {
        return Err(ImportError::Foreign);
    }
    let version = origin.v.and_then(|v| from_json(v.get()).ok()).unwrap_or(Version::missing());
    if version > Version::default() {
        return Err(ImportError::Newer);
    }
    let is_known = version == Version::default() || older::converts(version);
    require("v", is_known).map_err(|fault| Item::File.refusal(fault))
}

/// Checks an item's JSON `text` against the limits, without reading it.
fn check_size(text: &str, max_values: usize) -> Result<(), Fault> {
    if text.len() > MAX_ITEM_BYTES {
        return Err(Fault::TooLong);
    }
    // Every value inside the item follows a comma or an opening bracket.
    let values = text.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count();
    if values > max_values { Err(Fault::TooManyValues(max_values)) } else { Ok(()) }
}

/// The JSON text of each item in the file's list `name`. An absent list has none. They come one at a time, so
/// a list of ten million zeros is refused at its first, and takes no memory.
fn list_items<'a>(
    name: &str,
    list: Option<&'a RawValue>,
) -> Result<impl Iterator<Item = &'a str>, ImportError> {
    let text = list.map_or("[]", RawValue::get);
    require(name, text.starts_with('[')).map_err(|fault| Item::File.refusal(fault))?;
    let mut rest = &text[1..];
    Ok(from_fn(move || {
        // The list is known to be valid JSON, so this fails only at its closing bracket.
        let item = <&RawValue>::deserialize(&mut Deserializer::from_str(rest)).ok()?.get();
        let after_item = rest.trim_start()[item.len()..].trim_start();
        rest = after_item.strip_prefix(',').unwrap_or(after_item);
        Some(item)
    }))
}
