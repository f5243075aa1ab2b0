//! Holds the records, and reads them from storage.
//!
//! Each player, game and duel has a key of its own, so two tabs seldom write over each other. Reading never
//! writes, and a value that cannot be read is left as it is, unless an import brings a good copy of it.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::backend::{Storage, StorageError};
use super::keys;
use super::refusal::Fault;
use super::values;
use super::writer::Writer;
use crate::older::{self, Clues};
use crate::records::{Change, Id, Key, PlayerId, Records};

/// The records in memory, kept in step with the browser's storage.
pub struct Archive {
    pub(super) records: Records,
    pub(super) writer: Writer,
    /// The id for a first player, if storage has no player.
    pub(super) new_player: PlayerId,
    /// For [`older::complete`].
    clues: Clues,
    /// What loading added to the records and storage does not have yet, such as the first player of an empty
    /// device. These are stored just before the first other value is.
    pub(super) unstored: Vec<Key>,
    /// The stored values that could not be read, each with why.
    pub(super) unreadable: HashMap<Key, StorageError>,
    /// Why the keys could not be listed at the last load.
    pub(super) load_error: Option<StorageError>,
    /// The games that held a best at a revision. Finding them reads every game, so they are kept.
    pub(super) best_games: (u64, HashSet<Id>),
    pub(super) lost_replays: LostReplays,
    pub(super) revision: u64,
}

/// How many replays full storage has cost during this visit. Their games' scores are all kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LostReplays {
    /// Older ones that made way for other values.
    pub removed: usize,
    /// Those of new games, for which no room could be made.
    pub not_saved: usize,
}

impl Archive {
    /// Reads all that `storage` holds. If it has no player, one is made in memory under the id `new_player`.
    pub fn open(storage: Rc<dyn Storage>, new_player: PlayerId) -> Self {
        let mut archive = Self {
            records: Records::default(),
            writer: Writer::new(storage),
            new_player,
            clues: Clues::default(),
            unstored: Vec::new(),
            unreadable: HashMap::new(),
            load_error: None,
            best_games: Default::default(),
            lost_replays: LostReplays::default(),
            revision: 0,
        };
        archive.load();
        archive
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// The text of a finished game's record, read from storage. `None` if it has been removed.
    pub fn replay(&self, id: Id) -> Option<String> {
        self.writer.get(Key::Replay(id))
    }

    /// Rises whenever the records change, except by this tab's progress in an unfinished game.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What is wrong with storage now: the first error in reading it, and the first in writing to it.
    pub fn errors(&self) -> Vec<StorageError> {
        let first_unreadable = self.unreadable.iter().min_by_key(|&(key, _)| key);
        let read_error = self.load_error.or(first_unreadable.map(|(_, &error)| error));
        let write_error = self.writer.pending.values().next().map(|&(_, error)| error);
        let mut errors: Vec<_> = read_error.into_iter().chain(write_error).collect();
        errors.dedup();
        errors
    }

    /// False while storage has refused the latest value for `key`.
    pub fn is_saved(&self, key: Key) -> bool {
        !self.writer.pending.contains_key(&key)
    }

    /// Whether closing the page would lose a game.
    pub fn has_unsaved_games(&self) -> bool {
        self.writer.pending.keys().any(|key| matches!(key, Key::Game(_) | Key::Unfinished(_)))
    }

    pub fn lost_replays(&self) -> LostReplays {
        self.lost_replays
    }

    /// Whether `player` is the one that an empty device starts with, and has never been stored. Storing that
    /// player (`store_unstored`, in `commit.rs`) sets a new id aside, so theirs no longer matches.
    pub fn is_new_player(&self, player: PlayerId) -> bool {
        player == self.new_player
    }

    /// Reads everything afresh. Values that storage has refused are read from where they wait.
    pub fn load(&mut self) {
        let names = self.writer.storage.keys();
        self.load_error = names.as_ref().err().copied();
        // Storage that has been blocked since it was read tells nothing new.
        if names.is_err() && !self.records.players.is_empty() {
            return;
        }
        self.records = Records::default();
        self.unreadable.clear();
        let mut keys: Vec<Key> = names.iter().flatten().filter_map(|name| keys::parse(name)).collect();
        keys.extend(self.writer.pending.keys().copied().chain([Key::Settings]));
        // In this order a finished game is read before its unfinished copy and its replay.
        keys.sort_unstable();
        for key in keys {
            match key {
                // Its being listed is enough, and reading thousands of replays would be slow.
                Key::Replay(id) => self.records.apply(Change::Replay(id, String::new())),
                _ => self.read(key),
            }
        }
        self.complete();
    }

    /// Reads again what another tab has stored under these names, such as `simon:game:0mkfedmo000000`.
    pub fn refresh(&mut self, names: &[String]) {
        self.refresh_keys(names.iter().filter_map(|name| keys::parse(name)));
    }

    /// Removes every value of this app, readable or not, and no other.
    pub fn erase(&mut self) {
        let storage = self.writer.storage.clone();
        for name in storage.keys().iter().flatten().filter(|name| name.starts_with(keys::PREFIX)) {
            storage.remove(name);
        }
        *self = Self { revision: self.revision + 1, ..Self::open(storage, self.new_player) };
    }

    /// Reads these values again, and drops this tab's refused writes to them.
    pub(super) fn refresh_keys(&mut self, keys: impl IntoIterator<Item = Key>) {
        for key in keys {
            self.writer.pending.remove(&key);
            self.read(key);
            // An import may have replaced a result with an unfinished copy that got further.
            if let Key::Game(id) = key {
                self.read(Key::Unfinished(id));
                self.read(Key::Replay(id));
            }
        }
        self.complete();
    }

    /// Brings memory into line with one stored value. If that is absent or unreadable, memory has none.
    pub(super) fn read(&mut self, key: Key) {
        self.unreadable.remove(&key);
        let change = match key {
            Key::Settings => self.read_settings(),
            Key::Replay(id) => self.writer.get(key).map(|text| Change::Replay(id, text)),
            // The game has been finished, so whatever is left of it here is out of date.
            Key::Unfinished(id) if self.records.entry(id).is_some() => None,
            _ => self.read_value(key),
        };
        self.records.apply(change.unwrap_or(Change::Remove(key)));
    }

    /// The change that puts a stored value in memory. `None` if it is absent, or unreadable, which is noted.
    fn read_value(&mut self, key: Key) -> Option<Change> {
        match values::read(key, &self.writer.get(key)?) {
            Ok(change) if change.key() == key => return Some(change),
            // The id in the value is not the one in its key.
            Ok(_) => self.note_unreadable(key, &Fault::Unreadable),
            Err(fault) => self.note_unreadable(key, &fault),
        }
        None
    }

    /// The same for the settings. Unreadable ones are left in their slot, and the next is tried: `simon:settings`,
    /// then `simon:settings:1` and so on. The slot where this stops is the one that will be written.
    fn read_settings(&mut self) -> Option<Change> {
        self.writer.settings_slot = 0;
        self.clues = Clues::default();
        loop {
            let text = self.writer.get(Key::Settings)?;
            match values::read_settings(&text, &|name| self.writer.storage.get(name)) {
                Ok((settings, clues)) => {
                    self.clues = clues;
                    return Some(settings);
                }
                Err(fault) => self.note_unreadable(Key::Settings, &fault),
            }
            self.writer.settings_slot += 1;
        }
    }

    fn note_unreadable(&mut self, key: Key, fault: &Fault) {
        let error = if *fault == Fault::Newer { StorageError::Newer } else { StorageError::Damaged };
        self.unreadable.entry(key).or_insert(error);
    }

    /// Why the value under `key` cannot be read, and so must not be written over. `None` if it may be. The
    /// settings always may, since new ones go to another slot.
    pub(super) fn unreadable_error(&self, key: Key) -> Option<StorageError> {
        if key == Key::Settings { None } else { self.unreadable.get(&key).copied() }
    }

    /// Adds to the records in memory what no single stored value says, so that every game has a player. Call it
    /// after reading any values. What has to be stored for that to last is listed in `unstored`.
    pub(super) fn complete(&mut self) {
        self.revision += 1;
        // A first player who was never stored is worked out afresh, since another tab may have stored one.
        let is_stored = |id| self.writer.get(Key::Player(id)).is_some();
        self.records.players.edit().retain(|&id, player| !player.first || is_stored(id));
        let converted =
            older::complete(&mut self.records, &self.clues, self.new_player, &|key| self.writer.get(key));
        self.records.complete_players(self.new_player);
        let out_of_loops = self.records.end_merge_loops();

        let first = self.records.players.values().filter(|player| player.first && !is_stored(player.id));
        self.unstored.extend(first.map(|player| Key::Player(player.id)));
        self.unstored.extend(out_of_loops.into_iter().map(Key::Player));
        self.unstored.extend(converted);
        self.unstored.sort_unstable();
        self.unstored.dedup();
    }

    /// Returns the keys in `unstored`, and forgets them and the clues that they were worked out from.
    pub(super) fn take_unstored(&mut self) -> Vec<Key> {
        self.clues = Clues::default();
        std::mem::take(&mut self.unstored)
    }
}
