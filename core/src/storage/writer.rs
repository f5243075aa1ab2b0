//! Reads and writes text under keys, and keeps what storage refuses for another try.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::backend::{Storage, StorageError};
use super::keys;
use crate::records::Key;

pub(super) struct Writer {
    pub storage: Rc<dyn Storage>,
    /// The first slot for the settings that is readable or empty.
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

    /// Writes at once or not at all.
    pub fn set(&mut self, key: Key, text: &str) -> Result<(), StorageError> {
        self.storage.set(&keys::name(key, self.settings_slot), text)?;
        self.pending.remove(&key);
        Ok(())
    }

    pub fn remove(&mut self, key: Key) {
        self.pending.remove(&key);
        self.storage.remove(&keys::name(key, self.settings_slot));
    }

    /// Why `key` has to wait for another value that was refused. A replay is of no use without its game,
    /// and settings may be written over the only copy of the first player's name.
    pub fn held_up(&self, key: Key) -> Option<StorageError> {
        let refused = match key {
            Key::Replay(id) => self.pending.get(&Key::Game(id)),
            Key::Settings => {
                self.pending.iter().find(|(key, _)| matches!(key, Key::Player(_))).map(|it| it.1)
            }
            _ => None,
        };
        refused.map(|&(_, error)| error)
    }
}
