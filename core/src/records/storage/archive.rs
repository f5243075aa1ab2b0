//! Keeps the history and the settings in step with storage.
//!
//! Each game has keys of its own, so two tabs never write over each other. Reading never writes, and a
//! value that cannot be read is never touched. A write that storage refuses is kept, and tried again.

use std::rc::Rc;

use super::keys::{Key, PREFIX, Storage, StorageError, Stored, from_json, to_json};
use super::room::Room;
use super::settings::Settings;
use super::writer::Writer;
use crate::game::Record;
use crate::records::duels::Friends;
use crate::records::players::Renaming;
use crate::records::{Duel, Entry, History, Id, Name, Player, Summary, UnfinishedGame};

pub struct Archive {
    pub(crate) writer: Writer,
    pub(crate) history: History,
    pub(crate) settings: Settings,
    /// The first settings slot that is readable or empty.
    settings_slot: u32,
    last_id: Id,
    pub(super) room: Room,
    /// Kept from one letter of a new name to the next, until storage changes in any other way.
    pub(crate) renaming: Option<Renaming>,
    /// Why the keys could not be listed at the last load.
    load_error: Option<StorageError>,
    /// The stored values that cannot be read.
    unreadable: Vec<(Key, StorageError)>,
    pub(crate) revision: u64,
}

impl Archive {
    /// The ids of new players and duels follow on from `random_id`.
    pub fn open(storage: Rc<dyn Storage>, random_id: Id) -> Self {
        let mut archive = Self {
            writer: Writer::new(storage),
            history: History::default(),
            settings: Settings::default(),
            settings_slot: 0,
            last_id: random_id,
            room: Room::default(),
            renaming: None,
            load_error: None,
            unreadable: Vec::new(),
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
        let read_error = self.load_error.or(self.unreadable.first().map(|&(_, error)| error));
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
        (self.history, self.renaming) = (History::default(), None);
        self.unreadable.clear();
        let stored = self.stored_keys();
        self.load_error = stored.as_ref().err().copied();
        let mut keys = stored.unwrap_or_default();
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
        self.renaming = None;
        self.writer.forget(key);
        self.read(key);
    }

    /// Tries again whatever storage has refused.
    pub fn retry(&mut self) {
        self.drop_overtaken_writes();
        if self.write_pending() {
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
            self.write_settings();
        }
    }

    /// Does nothing if another tab has finished the game or got further in it.
    pub fn save_unfinished(&mut self, game: UnfinishedGame) {
        if !self.yield_if_overtaken(game.id, &game.summary) {
            let id = game.id;
            if self.history.unfinished.insert(id, game).is_none() {
                self.revision += 1;
            }
            self.write_game(id);
        }
    }

    /// Drops a game in which nothing was played, unless another tab has played it since.
    pub fn discard_unfinished(&mut self, id: Id) {
        if self.stored_summary(id).is_none_or(|stored| stored.ranked.is_none() && stored.longest == 0) {
            self.remove(Key::Unfinished(id));
        } else {
            self.read_stored_copy(id);
        }
    }

    /// Files a finished game. If another tab has finished it or got further in it, that copy stands.
    pub fn finish(&mut self, id: Id, summary: Summary, record: &Record) {
        if !self.yield_if_overtaken(id, &summary) {
            self.advance_duel(id, &summary, record.seed);
            self.put_game(id, summary);
            self.write_game(id);
            self.write(Key::Replay(id), record.to_string());
        }
    }

    /// Puts a name to a finished game.
    pub fn sign(&mut self, id: Id, name: Name) {
        if let Some(entry) = self.history.entry(id).filter(|entry| entry.summary.name != name) {
            let mut summary = entry.summary.clone();
            summary.name = name;
            self.put_game(id, summary);
            self.write_game(id);
        }
    }

    /// Removes every key of this app, readable or not, and no other.
    pub fn erase(&mut self) {
        let storage = self.writer.storage().clone();
        for key in storage.keys().iter().flatten().filter(|key| key.starts_with(PREFIX)) {
            storage.remove(key);
        }
        (self.writer, self.room) = (Writer::new(storage), Room::default());
        self.load();
    }

    pub(crate) fn is_unreadable(&self, key: Key) -> bool {
        self.unreadable.iter().any(|&(other, _)| other == key)
    }

    pub(crate) fn new_id(&mut self) -> Id {
        self.last_id = self.last_id.next();
        self.last_id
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

    pub(crate) fn write_settings(&mut self) {
        // Left in place, it would override what is written now.
        self.writer.remove(Key::Extras);
        self.write(self.settings_key(), to_json(&self.settings));
    }

    pub(crate) fn settings_key(&self) -> Key {
        Key::Settings(self.settings_slot)
    }

    pub(crate) fn stored_keys(&self) -> Result<Vec<Key>, StorageError> {
        Ok(self.writer.storage().keys()?.iter().filter_map(|key| Key::parse(key)).collect())
    }

    /// Brings memory into line with one stored value.
    pub(crate) fn read(&mut self, key: Key) {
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
                let player = self.parse::<Player>(key).filter(|player| player.uid == uid);
                self.list_player(uid, player);
            }
            Key::Duel(uid) => {
                let duel = self.parse::<Duel>(key).filter(|duel| duel.uid == uid);
                let duels = &mut self.history.duels;
                duels.retain(|other| other.uid != uid);
                if let Some(duel) = duel {
                    duels.insert(duels.partition_point(|other| other.uid < uid), duel);
                }
            }
            Key::Friends => {
                self.history.friends = self.parse::<Friends>(key).map(|it| it.friends).unwrap_or_default()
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
        self.list_player(Id::NONE, None);
    }

    fn parse<T: Stored>(&mut self, key: Key) -> Option<T> {
        self.unreadable.retain(|&(other, _)| other != key);
        let value = T::read(&self.writer.get(key)?);
        value.inspect_err(|&error| self.unreadable.push((key, error))).ok()
    }

    /// Replaces or removes the player `uid` in memory. While no player is stored, the settings supply one.
    fn list_player(&mut self, uid: Id, player: Option<Player>) {
        let players = &mut self.history.players;
        players.retain(|other| other.uid != uid && other.uid != Id::NONE);
        // Two tabs can each have stored a first player, and then only one is listed.
        if let Some(player) = player.filter(|player| players.iter().all(|other| other.id() != player.id())) {
            players.insert(players.partition_point(|other| other.id() < player.id()), player);
        }
        if players.is_empty() {
            players.push(self.settings.first_player());
        }
    }

    /// Whether storage holds a copy of the game that must not be written over. If so, that copy is read.
    fn yield_if_overtaken(&mut self, id: Id, ours: &Summary) -> bool {
        let is_overtaken = self.is_overtaken(id, ours) || self.writer.get(Key::Game(id)).is_some();
        if is_overtaken {
            self.read_stored_copy(id);
        }
        is_overtaken
    }

    /// Gives up the refused writes of each game that another tab has since got further in.
    fn drop_overtaken_writes(&mut self) {
        for key in self.writer.pending_keys().collect::<Vec<_>>() {
            let (Key::Game(id) | Key::Unfinished(id)) = key else { continue };
            if self.history.summary(id).is_some_and(|ours| self.is_overtaken(id, ours)) {
                self.read_stored_copy(id);
            }
        }
    }

    fn read_stored_copy(&mut self, id: Id) {
        [Key::Game(id), Key::Unfinished(id), Key::Replay(id)].into_iter().for_each(|key| self.refresh(key));
    }

    fn is_overtaken(&self, id: Id, ours: &Summary) -> bool {
        self.stored_summary(id).is_some_and(|stored| stored.got_further_than(ours))
    }

    /// The copy of a game that storage really holds, whatever is waiting to be written.
    pub(crate) fn stored_summary(&self, id: Id) -> Option<Summary> {
        let get = |key: Key| self.writer.storage().get(&key.to_string());
        let unfinished = || Some(from_json::<UnfinishedGame>(&get(Key::Unfinished(id))?).ok()?.summary);
        get(Key::Game(id)).and_then(|json| from_json(&json).ok()).or_else(unfinished)
    }
}
