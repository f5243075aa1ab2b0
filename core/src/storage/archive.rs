//! Holds the records, and reads them from storage.
//!
//! Each record has a key of its own, so two tabs seldom write over each other. Reading never writes, and a
//! value that cannot be read is never touched.

use std::rc::Rc;

use super::backend::{Storage, StorageError};
use super::keys;
use super::values::{self, Invalid};
use super::writer::Writer;
use crate::older;
use crate::records::{Change, Id, Key, Player, PlayerId, Records};

pub struct Archive {
    pub(super) records: Records,
    pub(super) writer: Writer,
    /// The id for a first player, if storage has no player.
    pub(super) new_player: PlayerId,
    /// The player whom the settings of an older release describe.
    pub(super) player_in_settings: Option<Player>,
    /// Records that loading worked out. They are stored before anything else is.
    pub(super) unstored: Vec<Key>,
    pub(super) unreadable: Vec<(Key, StorageError)>,
    /// Why the keys could not be listed at the last load.
    pub(super) load_error: Option<StorageError>,
    /// The games that hold a best, with the revision at which they did. Finding them reads every game.
    pub(super) best_games: (u64, Vec<Id>),
    pub(super) replays_removed: usize,
    pub(super) revision: u64,
}

impl Archive {
    pub fn open(storage: Rc<dyn Storage>, new_player: PlayerId) -> Self {
        let mut archive = Self {
            records: Records::default(),
            writer: Writer::new(storage),
            new_player,
            player_in_settings: None,
            unstored: Vec::new(),
            unreadable: Vec::new(),
            load_error: None,
            best_games: Default::default(),
            replays_removed: 0,
            revision: 0,
        };
        archive.load();
        archive
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn replay(&self, id: Id) -> Option<String> {
        self.writer.get(Key::Replay(id))
    }

    /// Rises whenever the records change, except by this tab's progress in an unfinished game.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What is wrong with storage now.
    pub fn errors(&self) -> Vec<StorageError> {
        let read_error = self.load_error.or(self.unreadable.first().map(|&(_, error)| error));
        let write_error = self.writer.pending.values().next().map(|&(_, error)| error);
        let mut errors: Vec<_> = read_error.into_iter().chain(write_error).collect();
        errors.dedup();
        errors
    }

    pub fn is_saved(&self, key: Key) -> bool {
        !self.writer.pending.contains_key(&key)
    }

    /// Whether closing the page would lose a game.
    pub fn has_unsaved_games(&self) -> bool {
        self.writer.pending.keys().any(|key| matches!(key, Key::Game(_) | Key::Unfinished(_)))
    }

    /// How many replays have made way for other data during this visit.
    pub fn replays_removed(&self) -> usize {
        self.replays_removed
    }

    /// Whether `player` is the one that an empty device starts with, and has never been stored.
    pub fn is_new_player(&self, player: PlayerId) -> bool {
        player == self.new_player
    }

    /// Reads everything afresh.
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

    /// Reads again what another tab has stored under these names.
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

    pub(super) fn refresh_keys(&mut self, keys: impl IntoIterator<Item = Key>) {
        for key in keys {
            self.writer.pending.remove(&key);
            self.read(key);
            // An import may have replaced a result with an unfinished copy that got further.
            if let Key::Game(id) = key {
                [Key::Unfinished(id), Key::Replay(id)].into_iter().for_each(|key| self.read(key));
            }
        }
        self.complete();
    }

    /// Brings memory into line with one stored value.
    fn read(&mut self, key: Key) {
        self.unreadable.retain(|&(other, _)| other != key);
        let change = match key {
            Key::Settings => Some(self.read_settings()),
            Key::Replay(id) => self.writer.get(key).map(|text| Change::Replay(id, text)),
            Key::Unfinished(id) if self.records.entry(id).is_some() => None,
            _ => self.writer.get(key).and_then(|text| {
                let change = values::read(key, &text);
                let change =
                    change.and_then(|change| values::require("id", change.key() == key).map(|()| change));
                change.map_err(|invalid| self.note_unreadable(key, &invalid)).ok()
            }),
        };
        self.records.apply(change.unwrap_or(Change::Remove(key)));
    }

    fn read_settings(&mut self) -> Change {
        let extras = self.writer.storage.get(older::EXTRAS_KEY);
        (self.writer.settings_slot, self.player_in_settings) = (0, None);
        while let Some(text) = self.writer.get(Key::Settings) {
            match values::read_settings(&text, extras.as_deref()) {
                Ok((settings, player)) => {
                    self.player_in_settings = player;
                    return settings;
                }
                Err(invalid) => self.note_unreadable(Key::Settings, &invalid),
            }
            self.writer.settings_slot += 1;
        }
        Change::Remove(Key::Settings)
    }

    fn note_unreadable(&mut self, key: Key, invalid: &Invalid) {
        let error =
            if matches!(invalid, Invalid::Newer) { StorageError::Newer } else { StorageError::Damaged };
        self.unreadable.push((key, error));
    }

    /// Why `key` must not be written. Unreadable settings are no obstacle, since they have moved to another slot.
    pub(super) fn unreadable_error(&self, key: Key) -> Option<StorageError> {
        self.unreadable
            .iter()
            .find(|&&(other, _)| other == key && key != Key::Settings)
            .map(|&(_, error)| error)
    }

    /// Works out what the stored values leave unsaid, above all who the players are.
    pub(super) fn complete(&mut self) {
        self.revision += 1;
        // A first player who was never stored is worked out afresh, since another tab may have stored one.
        let is_stored = |id| self.writer.get(Key::Player(id)).is_some();
        self.records.players.edit().retain(|&id, player| !player.first || is_stored(id));
        let in_settings =
            self.player_in_settings.clone().map(|player| Player { id: self.new_player, ..player });
        let converted = older::complete(&mut self.records, in_settings.as_ref(), &|key| self.writer.get(key));
        self.records.complete_players(self.new_player);
        let looped = self.records.end_merge_loops();

        let first = self.records.players.values().filter(|player| player.first && !is_stored(player.id));
        self.unstored.extend(first.map(|player| player.id).chain(looped).map(Key::Player).chain(converted));
        self.unstored.sort_unstable();
        self.unstored.dedup();
    }
}
