//! Makes room in full storage, and gives up nothing unless the write then succeeds.

use super::archive::Archive;
use super::keys::{Key, Storage, StorageError};
use crate::records::{History, Id};

#[derive(Default)]
pub(super) struct Room {
    /// The games that hold a best, with the revision at which they did. Finding them reads the whole history.
    best_games: Option<(u64, Vec<Id>)>,
    /// During this visit.
    pub replays_removed: usize,
}

impl Archive {
    /// How many replays have made way for other data during this visit.
    pub fn replays_removed(&self) -> usize {
        self.room.replays_removed
    }

    pub(super) fn set_making_room(&mut self, key: Key, value: &str) -> Result<(), StorageError> {
        match self.writer.set(key, value) {
            Err(StorageError::Full) => {}
            outcome => return outcome,
        }
        self.room.best_games.take_if(|(revision, _)| *revision != self.revision);
        let (_, bests) =
            self.room.best_games.get_or_insert_with(|| (self.revision, self.history.best_games()));
        let spare = spare_keys(&self.history, bests, key);
        for removed in displace(&**self.writer.storage(), spare, key, value)? {
            if let Key::Replay(id) = removed {
                self.history.set_has_replay(id, false);
                self.room.replays_removed += 1;
            }
        }
        self.writer.note_written(key);
        Ok(())
    }
}

/// What may make way for `key`, in order. Anything displaces the oldest replays that hold no best. A result
/// first takes the room of its own unfinished game, and as a last resort that of the bests' replays.
fn spare_keys(history: &History, bests: &[Id], key: Key) -> impl Iterator<Item = Key> {
    let result = if let Key::Game(id) = key { Some(id) } else { None };
    let replays = history.games.values().filter(|entry| entry.has_replay).map(|entry| entry.id);
    let ordinary = replays.filter(|id| bests.binary_search(id).is_err());
    let of_bests = bests.iter().copied().filter(move |_| result.is_some());
    result.map(Key::Unfinished).into_iter().chain(ordinary.chain(of_bests).map(Key::Replay))
}

/// Removes spare values one at a time until `value` fits, and returns their keys. If it never does, they
/// are all put back.
fn displace(
    storage: &dyn Storage,
    spare: impl Iterator<Item = Key>,
    key: Key,
    value: &str,
) -> Result<Vec<Key>, StorageError> {
    let key = key.to_string();
    let mut bytes_wanted = key.len() + value.len();
    let mut removed = Vec::new();
    for spare in spare {
        let name = spare.to_string();
        let Some(text) = storage.get(&name) else { continue };
        // A value that cannot be written over itself could not be put back.
        if bytes_wanted == 0 || storage.set(&name, &text).is_err() {
            break;
        }
        storage.remove(&name);
        bytes_wanted = bytes_wanted.saturating_sub(text.len());
        removed.push((spare, text));
        if storage.set(&key, value).is_ok() {
            return Ok(removed.into_iter().map(|(spare, _)| spare).collect());
        }
    }
    for (spare, text) in removed {
        _ = storage.set(&spare.to_string(), &text);
    }
    Err(StorageError::Full)
}
