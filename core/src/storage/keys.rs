//! The name under which each value is stored.

use crate::records::{Id, Key, PlayerId};

/// Other apps may share the origin. Only names that begin with this are Simon's.
pub(super) const PREFIX: &str = "simon:";

/// The name in the browser's storage, such as `simon:game:0mkfedmo000000`. `settings_slot` is 0 unless the
/// settings there are unreadable: new ones then go to `simon:settings:1`, and so on.
pub(super) fn name(key: Key, settings_slot: u32) -> String {
    match key {
        Key::Player(PlayerId(id)) => format!("{PREFIX}player:{id}"),
        Key::Game(id) => format!("{PREFIX}game:{id}"),
        Key::Unfinished(id) => format!("{PREFIX}run:{id}"),
        Key::Duel(local_id) => format!("{PREFIX}duel:{local_id}"),
        Key::Friends => format!("{PREFIX}friends"),
        Key::Settings if settings_slot == 0 => format!("{PREFIX}settings"),
        Key::Settings => format!("{PREFIX}settings:{settings_slot}"),
        Key::Replay(id) => format!("{PREFIX}replay:{id}"),
    }
}

/// The key that a name in the browser's storage stands for. `None` if it is another app's, or unknown.
pub(super) fn parse(name: &str) -> Option<Key> {
    let name = name.strip_prefix(PREFIX)?;
    match name.split_once(':').unwrap_or((name, "")) {
        ("player", id) => Id::parse(id).map(PlayerId).map(Key::Player),
        ("game", id) => Id::parse(id).map(Key::Game),
        ("run", id) => Id::parse(id).map(Key::Unfinished),
        ("duel", id) => Id::parse(id).map(Key::Duel),
        ("friends", "") => Some(Key::Friends),
        ("settings", _) => Some(Key::Settings),
        ("replay", id) => Id::parse(id).map(Key::Replay),
        _ => None,
    }
}
