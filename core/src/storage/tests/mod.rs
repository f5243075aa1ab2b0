//! Storage and files, tested against storage in memory.

mod damage;
mod devices;
mod first_player;
mod fixtures;
mod importing;
mod importing_people;
mod keeping;
mod left_out;
mod refusals;
mod room;
mod round_trips;

use crate::records::Key;

/// The name under which a record is stored.
pub fn key_name(key: Key) -> String {
    super::keys::name(key, 0)
}
