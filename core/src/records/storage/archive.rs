//! Keeps the history and the settings in step with storage.
//!
//! Each game has keys of its own, so two tabs never write over each other. Reading never writes, and a
//! value that cannot be read is never touched. A write that storage refuses is kept, and tried again.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;

use super::keys::{Key, PREFIX, Storage, StorageError, Stored, to_json};
use super::settings::Settings;
use super::writer::Writer;
use crate::game::{Record, Score};
use crate::records::{Entry, History, Id, Name, Player, Summary, UnfinishedGame};

pub struct Archive {
    pub(crate) writer: Writer,
    pub(crate) history: History,
    pub(crate) settings: Settings,
    /// The first settings slot that is readable or empty.
    settings_slot: u32,
    /// Empty until a second player is added. Until then the settings describe the only one.
    pub(crate) stored_players: BTreeMap<Id, Player>,
    /// Why the keys could not be listed at the last load.
    load_error: Option<StorageError>,
    /// The stored values that cannot be read.
    unreadable: BTreeMap<Key, StorageError>,
    pub(crate) revision: u64,
}

impl Archive {
    pub fn open(storage: Rc<dyn Storage>) -> Self {
        let settings = Settings::default();
        let mut archive = Self {
            writer: Writer::new(storage),
            history: History::new(Player::only(Name::default(), settings.aids())),
            settings,
            settings_slot: 0,
            stored_players: BTreeMap::new(),
            load_error: None,
            unreadable: BTreeMap::new(),
            revision: 0,
        };
        archive.load();
        archive
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Rises whenever the history changes, except by this tab's progress in an unfinished game.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What is wrong with storage now.
    pub fn errors(&self) -> impl Iterator<Item = StorageError> {
        let read_error = self.load_error.or(self.unreadable.values().next().copied());
        read_error.into_iter().chain(self.writer.error().filter(|&error| Some(error) != read_error))
    }

    pub fn is_saved(&self, id: Id) -> bool {
        !self.writer.is_pending(Key::Game(id))
    }

    /// Whether closing the page would lose a game.
    pub fn has_unsaved_games(&self) -> bool {
        self.writer.pending_keys().any(|key| matches!(key, Key::Game(_) | Key::Unfinished(_)))
    }

    pub fn replay(&self, id: Id) -> Option<String> {
        self.writer.get(Key::Replay(id))
    }

    /// Reads everything afresh.
    pub fn load(&mut self) {
        self.history.games.clear();
        self.history.unfinished.clear();
        self.stored_players.clear();
        let stored = self.writer.storage().keys();
        self.unreadable.clear();
        self.load_error = stored.as_ref().err().copied();
        let mut keys: Vec<Key> = stored.iter().flatten().filter_map(|key| Key::parse(key)).collect();
        keys.extend(self.writer.pending_keys().chain([Key::Settings(0)]));
        keys.sort_unstable();
        for key in keys {
            match key {
                // Its being listed is enough, and reading thousands of replays would be slow.
                Key::Replay(id) => self.history.set_has_replay(id, true),
                _ => self.read(key),
            }
        }
    }

    /// Reads one key again, after another tab changed it.
    pub fn refresh(&mut self, key: Key) {
        self.writer.forget(key);
        self.read(key);
    }

    /// Tries again whatever storage has refused.
    pub fn retry(&mut self) {
        self.drop_overtaken_writes();
        if self.writer.retry(&mut self.history) {
            self.revision += 1;
            // Storage was blocked at the last load, and may hold games that have not been read.
            if self.load_error.is_some() {
                self.load();
            }
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            if self.settings.extras() != before.extras() {
                self.write(Key::Extras, to_json(&self.settings.extras()));
            }
            self.write(Key::Settings(self.settings_slot), to_json(&self.settings.without_practice()));
            self.list_players();
        }
    }

    /// Does nothing if another tab has finished the game or got further in it.
    pub fn save_unfinished(&mut self, game: UnfinishedGame) {
        if !self.yield_if_overtaken(game.id, &game.summary) {
            self.write(Key::Unfinished(game.id), to_json(&game));
            if self.history.unfinished.insert(game.id, game).is_none() {
                self.revision += 1;
            }
        }
    }

    /// Drops a game in which nothing was played, unless another tab has played it since.
    pub fn discard_unfinished(&mut self, id: Id) {
        if self.stored_reach(id) == Reach::default() {
            self.remove(Key::Unfinished(id));
        } else {
            self.read_stored_copy(id);
        }
    }

    /// Files a finished game. If another tab has finished it or got further in it, that copy stands.
    pub fn finish(&mut self, id: Id, summary: Summary, record: &Record) {
        if !self.yield_if_overtaken(id, &summary) {
            let json = to_json(&summary);
            self.put_game(id, summary);
            self.write(Key::Game(id), json);
            self.write(Key::Replay(id), record.to_string());
        }
    }

    /// Puts a name to a finished game.
    pub fn sign(&mut self, id: Id, name: Name) {
        if let Some(entry) = self.history.entry(id).filter(|entry| entry.summary.name != name) {
            let mut summary = entry.summary.clone();
            summary.name = name;
            self.write(Key::Game(id), to_json(&summary));
            self.put_game(id, summary);
        }
    }

    /// Removes every key of this app, readable or not, and no other.
    pub fn erase(&mut self) {
        let storage = self.writer.storage().clone();
        for key in storage.keys().iter().flatten().filter(|key| key.starts_with(PREFIX)) {
            storage.remove(key);
        }
        self.writer = Writer::new(storage);
        self.load();
    }

    pub(crate) fn put_game(&mut self, id: Id, summary: Summary) {
        let has_replay = self.history.entry(id).is_some_and(|entry| entry.has_replay);
        self.history.unfinished.remove(&id);
        self.history.games.insert(id, Entry { id, summary, has_replay });
        self.revision += 1;
    }

    pub(crate) fn remove(&mut self, key: Key) {
        self.writer.remove(key);
        self.read(key);
    }

    pub(crate) fn write(&mut self, key: Key, value: String) {
        self.writer.write(key, value, &mut self.history);
    }

    /// Brings memory into line with one stored value.
    fn read(&mut self, key: Key) {
        self.revision += 1;
        match key {
            Key::Game(id) => match self.parse(key) {
                Some(summary) => self.put_game(id, summary),
                // An import may have replaced the result with an unfinished copy that got further.
                None if self.history.games.remove(&id).is_some() => self.read(Key::Unfinished(id)),
                None => {}
            },
            Key::Unfinished(id) => {
                let game =
                    if self.history.entry(id).is_some() { None } else { self.parse::<UnfinishedGame>(key) };
                match game.filter(|game| game.id == id) {
                    Some(game) => self.history.unfinished.insert(id, game),
                    None => self.history.unfinished.remove(&id),
                };
            }
            Key::Replay(id) => self.history.set_has_replay(id, self.writer.get(key).is_some()),
            Key::Player(uid) => {
                match self.parse::<Player>(key).filter(|player| player.uid == uid) {
                    Some(player) => self.stored_players.insert(uid, player),
                    None => self.stored_players.remove(&uid),
                };
                self.list_players();
            }
            Key::Settings(_) | Key::Extras => self.read_settings(),
        }
    }

    fn read_settings(&mut self) {
        self.settings_slot = 0;
        self.settings = loop {
            let key = Key::Settings(self.settings_slot);
            match self.parse(key) {
                Some(settings) => break settings,
                None if self.writer.get(key).is_none() => break Settings::default(),
                None => self.settings_slot += 1,
            }
        };
        if let Some(extras) = self.parse(Key::Extras) {
            self.settings.restore(extras);
        }
        self.list_players();
    }

    fn parse<T: Stored>(&mut self, key: Key) -> Option<T> {
        self.unreadable.remove(&key);
        let value = T::from_json(&self.writer.get(key)?);
        value.inspect_err(|&error| _ = self.unreadable.insert(key, error)).ok()
    }

    pub(crate) fn list_players(&mut self) {
        let mut players: Vec<Player> = self.stored_players.values().cloned().collect();
        players.sort_by_key(|player| !player.first);
        if players.is_empty() {
            players.push(Player::only(self.settings.name.clone(), self.settings.aids()));
        }
        if players != self.history.players {
            self.history.players = players;
            self.revision += 1;
        }
    }

    /// Whether storage holds a copy of the game that must not be written over. If so, that copy is read.
    fn yield_if_overtaken(&mut self, id: Id, ours: &Summary) -> bool {
        let is_overtaken = self.stored_reach(id) > reach(ours) || self.writer.get(Key::Game(id)).is_some();
        if is_overtaken {
            self.read_stored_copy(id);
        }
        is_overtaken
    }

    /// Gives up the refused writes of each game that another tab has since got further in.
    fn drop_overtaken_writes(&mut self) {
        for key in self.writer.pending_keys().collect::<Vec<_>>() {
            let (Key::Game(id) | Key::Unfinished(id)) = key else { continue };
            let finished = self.history.entry(id).map(|entry| &entry.summary);
            let ours = finished.or(self.history.unfinished(id).map(|game| &game.summary));
            if ours.is_some_and(|ours| self.stored_reach(id) > reach(ours)) {
                self.read_stored_copy(id);
            }
        }
    }

    fn read_stored_copy(&mut self, id: Id) {
        [Key::Game(id), Key::Unfinished(id), Key::Replay(id)].into_iter().for_each(|key| self.refresh(key));
    }

    /// How far the copy of a game that storage really holds has got.
    fn stored_reach(&self, id: Id) -> Reach {
        #[derive(Deserialize)]
        struct Saved {
            summary: Summary,
        }
        let get = |key: Key| self.writer.storage().get(&key.to_string());
        let finished = get(Key::Game(id)).and_then(|json| serde_json::from_str(&json).ok());
        let unfinished =
            || serde_json::from_str(&get(Key::Unfinished(id))?).ok().map(|Saved { summary }| summary);
        finished.or_else(unfinished).map(|summary| reach(&summary)).unwrap_or_default()
    }
}

/// A game's ranked score and longest sequence, neither of which falls as it is played.
type Reach = (Option<Score>, u32);

fn reach(summary: &Summary) -> Reach {
    (summary.ranked, summary.longest)
}
