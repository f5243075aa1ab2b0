//! Makes room in full storage, and gives up nothing unless the write then succeeds.

use super::backend::StorageError;
use super::writer::Writer;
use crate::records::{Id, Key, Records};

/// What may make way for `key`, in order. Anything displaces the oldest replays that hold no best. A result
/// first takes the room of its own unfinished game, and as a last resort that of the bests' replays.
pub(super) fn spare_keys(records: &Records, bests: &[Id], key: Key) -> impl Iterator<Item = Key> {
    let result = if let Key::Game(id) = key { Some(id) } else { None };
    let replays = records.games.values().filter(|entry| entry.has_replay).map(|entry| entry.id);
    let ordinary = replays.filter(|id| bests.binary_search(id).is_err());
    let of_bests = result.into_iter().flat_map(|_| bests.iter().copied());
    result.map(Key::Unfinished).into_iter().chain(ordinary.chain(of_bests).map(Key::Replay))
}

/// Removes spare values one at a time until `text` fits, and returns their keys. If it never does, they
/// are all put back.
pub(super) fn displace(
    writer: &mut Writer,
    spare: impl Iterator<Item = Key>,
    key: Key,
    text: &str,
) -> Result<Vec<Key>, StorageError> {
    /// No key's name is longer.
    const KEY_BYTES: usize = 30;
    let mut bytes_wanted = KEY_BYTES + text.len();
    let mut removed = Vec::new();
    for spare in spare {
        let Some(spare_text) = writer.stored(spare) else { continue };
        // A value that cannot be written over itself could not be put back.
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
