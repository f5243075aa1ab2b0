//! Writes to storage, and keeps what it refuses for another try.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::archive::Archive;
use super::keys::{Key, Storage, StorageError, to_json};
use crate::records::{Id, Player};

pub(crate) struct Writer {
    storage: Rc<dyn Storage>,
    /// The values that storage has refused.
    pending: BTreeMap<Key, String>,
    /// Why the latest was refused.
    error: Option<StorageError>,
}

impl Writer {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { storage, pending: BTreeMap::new(), error: None }
    }

    pub fn storage(&self) -> &Rc<dyn Storage> {
        &self.storage
    }

    /// The latest value written, whether or not storage took it.
    pub fn get(&self, key: Key) -> Option<String> {
        self.pending.get(&key).cloned().or_else(|| self.storage.get(&key.to_string()))
    }

    pub fn is_pending(&self, key: Key) -> bool {
        self.pending.contains_key(&key)
    }

    pub fn pending_keys(&self) -> impl Iterator<Item = Key> {
        self.pending.keys().copied()
    }

    /// Why some values are still waiting to be written.
    pub fn error(&self) -> Option<StorageError> {
        self.error.filter(|_| !self.pending.is_empty())
    }

    /// Gives up on writing `key`.
    pub fn forget(&mut self, key: Key) {
        self.pending.remove(&key);
    }

    pub fn remove(&mut self, key: Key) {
        self.forget(key);
        self.storage.remove(&key.to_string());
    }

    /// Writes at once or not at all. A result replaces its unfinished game.
    pub fn set(&mut self, key: Key, value: &str) -> Result<(), StorageError> {
        self.storage.set(&key.to_string(), value)?;
        self.note_written(key);
        Ok(())
    }

    pub(super) fn note_written(&mut self, key: Key) {
        self.forget(key);
        if let Key::Game(id) = key {
            self.remove(Key::Unfinished(id));
        }
    }
}

impl Archive {
    /// Makes room if need be. A value that still cannot be written is kept for [`Self::retry`].
    pub(crate) fn write(&mut self, key: Key, value: String) {
        self.renaming = None;
        if let Key::Game(id) = key {
            self.writer.forget(Key::Unfinished(id));
        }
        if self.has_to_wait(key) {
            self.writer.pending.insert(key, value);
        } else if let Err(error) = self.set_making_room(key, &value) {
            if let Key::Replay(_) = key {
                self.writer.forget(key);
            } else {
                self.writer.error = Some(error);
                self.writer.pending.insert(key, value);
            }
        }
        if let Key::Replay(id) = key {
            self.history.set_has_replay(id, self.writer.get(key).is_some());
        }
    }

    /// Writes a game as it is in memory, finished or not.
    pub(crate) fn write_game(&mut self, id: Id) {
        let finished = self.history.entry(id).map(|entry| to_json(&entry.summary));
        if let Some(json) = finished.or_else(|| self.history.unfinished(id).map(to_json)) {
            self.write(self.history.key_of(id), json);
        }
    }

    /// Returns whether anything was written.
    pub(super) fn write_pending(&mut self) -> bool {
        let (count, renaming) = (self.writer.pending.len(), self.renaming.take());
        // The other players wait for this one, whose key may come after theirs.
        let first = self.writer.pending.remove_entry(&Key::Player(self.history.players[0].uid));
        for (key, value) in first.into_iter().chain(self.writer.pending.clone()) {
            self.write(key, value);
        }
        self.renaming = renaming;
        self.writer.pending.len() < count
    }

    /// Whether the player would be gone after a reload.
    pub(crate) fn is_unsaved(&self, player: &Player) -> bool {
        let key = Key::Player(player.uid);
        self.writer.is_pending(key) && self.writer.storage.get(&key.to_string()).is_none()
    }

    /// Whether the value depends on one that storage has refused. A game stored without its player
    /// would pass to the first player, and a player stored without the first would get the first's games.
    fn has_to_wait(&self, key: Key) -> bool {
        let first = &self.history.players[0];
        match key {
            Key::Player(uid) => first.first && first.uid != uid && self.is_unsaved(first),
            Key::Game(id) | Key::Unfinished(id) => {
                let owner = self.history.summary(id).and_then(|game| self.history.owner(game));
                owner.is_some_and(|owner| !owner.first && self.is_unsaved(owner))
            }
            Key::Replay(id) => self.writer.is_pending(Key::Game(id)),
            // Until a duel is stored it is not known whose it is, so it waits for every added player.
            Key::Duel(_) => {
                self.history.players.iter().any(|player| !player.first && self.is_unsaved(player))
            }
            Key::Friends | Key::Settings(_) | Key::Extras => false,
        }
    }
}
