//! Gives one value of version 1 today's shape. Whatever is wrong with it stays wrong, for the reader to report.

use serde_json::{Value, json};

use super::json::{or, with};
use super::{duels, settings};
use crate::game::Record;
use crate::records::Key;
use crate::records::fields::Version;

pub(super) const VERSION: Version = Version(1);

/// What a value of version 1 has become.
pub enum Converted {
    /// JSON text in today's shape.
    Value(String),
    /// The value only said that there is none. Release 3 left such a marker when a duel was removed.
    Removed,
}

/// Whether values of this version are converted here.
pub fn converts(version: Version) -> bool {
    version == VERSION
}

/// Converts the JSON `text` of the kind of value that `key` names. `None` unless it is of version 1. A game
/// keeps that version until [`super::complete`] has seen it.
pub fn convert(key: Key, text: &str) -> Option<Converted> {
    let old = &parse_version_1(text)?;
    let v = Version::default();
    let new = match key {
        Key::Game(_) => summary(old),
        Key::Unfinished(_) => with(old, json!({"v": v, "summary": summary(&unfinished_summary(old))})),
        Key::Duel(_) if old["removed"] == true => return Some(Converted::Removed),
        Key::Duel(_) => duels::duel(old),
        Key::Friends => with(old, json!({"v": v})),
        Key::Player(_) => {
            let name = typed_name(&old["name"]);
            let former_ids = or(&old["merged"], json!([]));
            with(old, json!({"v": v, "id": old["uid"], "name": name, "former_ids": former_ids}))
        }
        Key::Settings => settings::settings(old),
        // A replay is not JSON, and its format has not changed.
        Key::Replay(_) => return None,
    };
    Some(Converted::Value(new.to_string()))
}

/// The JSON in `text`. `None` unless it has `"v":1`.
pub(super) fn parse_version_1(text: &str) -> Option<Value> {
    if Version::of(text)? == VERSION { serde_json::from_str(text).ok() } else { None }
}

/// A game's summary in today's shape. A Party's seats were only names.
fn summary(old: &Value) -> Value {
    let seats = old.get("seats").map_or(json!([]), guests);
    with(old, json!({"seats": seats, "duel": duels::part(&old["duel"], &old["mode"])}))
}

/// The summary of an unfinished game, still of version 1, with what that game kept outside it: its seed, and in
/// release 1 its seats and its challenge.
fn unfinished_summary(old: &Value) -> Value {
    let summary = &old["summary"];
    let Some(record) = old["record"].as_str().and_then(|text| Record::parse(text).ok()) else {
        return summary.clone();
    };
    let seats = if record.variant.rules().seats > 1 { old["players"].clone() } else { json!([]) };
    let answer = old["challenge"]
        .is_object()
        .then(|| json!({"answer": {"seed": record.seed, "challenge": old["challenge"]}}));
    // Outside a drill, only a link could make the lights known.
    let is_linked = old["known"] == true && old["drill"].is_null() && record.variant.has_duels();
    let duel = or(&summary["duel"], json!(answer));
    with(summary, json!({"seats": seats, "duel": duel, "seed": is_linked.then_some(record.seed)}))
}

/// Makes seats of names: `["Ann"]` becomes `[{"guest":"Ann"}]`. What is not a list comes back as it is.
pub(super) fn guests(names: &Value) -> Value {
    names.as_array().map_or(names.clone(), |names| names.iter().map(|name| json!({"guest": name})).collect())
}

/// The name, or `""` if nobody typed it. A player who gave none was stored as "Player 1" or the like, in the
/// page's language.
pub(super) fn typed_name(name: &Value) -> Value {
    const WORDS: [&str; 8] =
        ["Player", "Person", "Jugador", "Joueur", "Jogador", "プレイヤー", "玩家", "اللاعب"];
    let is_made_up = |name: &str| {
        name.ends_with(char::is_numeric)
            && WORDS.contains(&name.trim_end_matches(char::is_numeric).trim_end())
    };
    if name.as_str().is_some_and(is_made_up) { json!("") } else { name.clone() }
}
