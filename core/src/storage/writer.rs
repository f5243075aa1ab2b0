//! Reads and writes text under keys, and keeps what storage refuses for another try.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::backend::{Storage, StorageError};
use super::keys;
use crate::records::Key;

pub(super) struct Writer {
    pub storage: Rc<dyn Storage>,
    /// Where the settings are: 0 for `simon:settings`, or if that is unreadable 1 for `simon:settings:1`, and so on.
    pub settings_slot: u32,
    /// The values that storage has refused, each with why.
    pub pending: BTreeMap<Key, (String, StorageError)>,
}

impl Writer {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { storage, settings_slot: 0, pending: BTreeMap::new() }
    }

    /// The latest value written, whether or not storage took it.
    pub fn get(&self, key: Key) -> Option<String> {
        self.pending.get(&key).map(|(text, _)| text.clone()).or_else(|| self.stored(key))
    }

    /// The value that storage really holds.
    pub fn stored(&self, key: Key) -> Option<String> {
        self.storage.get(&keys::name(key, self.settings_slot))
    }

    /// Stores `text`, in place of any refused value that was waiting. If it is refused too, nothing changes.
    pub fn set(&mut self, key: Key, text: &str) -> Result<(), StorageError> {
        self.storage.set(&keys::name(key, self.settings_slot), text)?;
        self.pending.remove(&key);
        Ok(())
    }

    /// Removes the stored value, and any refused one that was waiting.
    pub fn remove(&mut self, key: Key) {
        self.pending.remove(&key);
        self.storage.remove(&keys::name(key, self.settings_slot));
    }

    /// The error of a refused value that has to be stored before `key` is. `None` if there is none. A replay waits
    /// for its game, since it is of no use alone. The settings wait for every player, since the settings that they
    /// replace may be what those players were worked out from.
    pub fn error_of_dependency(&self, key: Key) -> Option<StorageError> {
        let refused = match key {
            Key::Replay(id) => self.pending.get(&Key::Game(id)),
            Key::Settings => {
                let player = self.pending.iter().find(|(key, _)| matches!(key, Key::Player(_)));
                player.map(|(_, refused)| refused)
            }
            _ => None,
        };
        refused.map(|&(_, error)| error)
    }
}
