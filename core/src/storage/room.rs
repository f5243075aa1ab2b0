//! Makes room in full storage, and gives up nothing unless the write then succeeds.

use std::collections::HashSet;

use super::backend::StorageError;
use super::writer::Writer;
use crate::records::{Id, Key, Records};

/// The values that may be removed to make room for `key`, in order. Any value may take the room of the replays
/// that hold no best, oldest first. A finished game first takes that of its own unfinished copy, and as a last
/// resort that of the bests' replays. `bests` are the ids of the games that hold a best.
pub(super) fn spare_keys(records: &Records, bests: &HashSet<Id>, key: Key) -> Vec<Key> {
    let with_replay = records.games.values().filter(|entry| entry.has_replay).map(|entry| entry.id);
    let mut spare: Vec<Key> = with_replay.clone().filter(|id| !bests.contains(id)).map(Key::Replay).collect();
    if let Key::Game(id) = key {
        spare.insert(0, Key::Unfinished(id));
        spare.extend(with_replay.filter(|id| bests.contains(id)).map(Key::Replay));
    }
    spare
}

/// Removes the `spare` values one at a time until `text` can be stored under `key`, and returns the keys of
/// those that it removed. If it never can, they are all put back.
pub(super) fn displace(
    writer: &mut Writer,
    spare: Vec<Key>,
    key: Key,
    text: &str,
) -> Result<Vec<Key>, StorageError> {
    /// No key's name is longer.
    const KEY_BYTES: usize = 30;
    let mut bytes_wanted = KEY_BYTES + text.len();
    let mut removed = Vec::new();
    for spare in spare {
        let Some(spare_text) = writer.stored(spare) else { continue };
        // Stop once as much has been freed as is needed, since room is then not the trouble. Stop too at a value
        // that cannot even be written over itself, since it could not be put back.
        if bytes_wanted == 0 || writer.set(spare, &spare_text).is_err() {
            break;
        }
        writer.remove(spare);
        bytes_wanted = bytes_wanted.saturating_sub(spare_text.len());
        removed.push((spare, spare_text));
        if writer.set(key, text).is_ok() {
            return Ok(removed.into_iter().map(|(spare, _)| spare).collect());
        }
    }
    for (spare, spare_text) in removed {
        _ = writer.set(spare, &spare_text);
    }
    Err(StorageError::Full)
}
