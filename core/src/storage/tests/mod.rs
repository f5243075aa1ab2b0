//! Storage and files, tested against storage in memory.

use crate::records::Key;

/// The name under which a record is stored.
pub fn key_name(key: Key) -> String {
    super::keys::name(key, 0)
}
