//! Writes to storage: makes room when it is full, and keeps what it refuses for another try.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::keys::{Key, Storage, StorageError};
use crate::records::{History, Id};

/// Replays are evicted this many at a time, since choosing them reads the whole history.
const EVICTION_BATCH: usize = 16;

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

    pub fn write(&mut self, key: Key, value: String, history: &mut History) {
        if let Key::Game(id) = key {
            self.forget(Key::Unfinished(id));
        }
        // An added player waits for the first. Stored alone, they would inherit the first player's games.
        let first_player = Key::Player(history.players[0].uid);
        if matches!(key, Key::Player(_)) && key != first_player && self.is_pending(first_player) {
            self.pending.insert(key, value);
            return;
        }
        match (self.write_now(key, &value, history), key) {
            (Ok(()), _) => {}
            // A replay that does not fit beside its stored result is given up.
            (Err(_), Key::Replay(id)) if !self.is_pending(Key::Game(id)) => self.forget(key),
            (Err(error), _) => {
                self.error = Some(error);
                self.pending.insert(key, value);
            }
        }
        if let Key::Replay(id) = key {
            history.set_has_replay(id, self.get(key).is_some());
        }
    }

    /// Returns whether anything was written.
    pub fn retry(&mut self, history: &mut History) -> bool {
        let waiting = self.pending.clone();
        let count = waiting.len();
        for (key, value) in waiting {
            self.write(key, value, history);
        }
        self.pending.len() < count
    }

    /// Evicts replays for as long as that might make room. A result replaces its unfinished game, which
    /// stays stored if the result cannot be.
    pub fn write_now(&mut self, key: Key, value: &str, history: &mut History) -> Result<(), StorageError> {
        let result_id = if let Key::Game(id) = key { Some(id) } else { None };
        loop {
            match self.storage.set(&key.to_string(), value) {
                Ok(()) => break,
                Err(StorageError::Full) if self.evict_replays(history, false) => {}
                Err(StorageError::Full) if result_id.is_some_and(|id| self.swap_for_result(id, value)) => {
                    break;
                }
                Err(StorageError::Full) if result_id.is_some() && self.evict_replays(history, true) => {}
                Err(error) => return Err(error),
            }
        }
        self.forget(key);
        if let Some(id) = result_id {
            self.remove(Key::Unfinished(id));
        }
        Ok(())
    }

    /// Writes a result into the room that its unfinished game takes.
    fn swap_for_result(&self, id: Id, result: &str) -> bool {
        let unfinished_key = Key::Unfinished(id).to_string();
        let Some(unfinished) = self.storage.get(&unfinished_key) else { return false };
        // Unless the unfinished game can be written, it could not be put back.
        if self.storage.set(&unfinished_key, &unfinished).is_err() {
            return false;
        }
        self.storage.remove(&unfinished_key);
        let is_written = self.storage.set(&Key::Game(id).to_string(), result).is_ok();
        if !is_written {
            _ = self.storage.set(&unfinished_key, &unfinished);
        }
        is_written
    }

    /// Removes the oldest replays, or with `of_bests` the one oldest that belongs to a best.
    fn evict_replays(&mut self, history: &mut History, of_bests: bool) -> bool {
        let stored = history.games.values().filter(|entry| entry.has_replay).map(|entry| entry.id);
        let mut stored = stored.filter(|&id| !self.is_pending(Key::Replay(id))).peekable();
        if stored.peek().is_none() {
            return false;
        }
        let bests = history.best_games();
        let count = if of_bests { 1 } else { EVICTION_BATCH };
        let evicted: Vec<Id> =
            stored.filter(|id| bests.binary_search(id).is_ok() == of_bests).take(count).collect();
        for &id in &evicted {
            self.remove(Key::Replay(id));
            history.set_has_replay(id, false);
        }
        !evicted.is_empty()
    }
}
