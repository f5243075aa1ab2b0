//! Gives one value of version 1 today's shape. Whatever is wrong with it stays wrong, for the reader to report.

use serde_json::{Value, json};

use super::duels;
use super::json::{or, with};
use crate::game::{Record, Variant};
use crate::records::fields::Version;
use crate::records::{Id, Key};

pub const VERSION: Version = Version(1);
/// Release 2 kept a second copy of some settings under this key, which wins over them.
pub const EXTRAS_KEY: &str = "simon:extras";

/// `old` is an object with `"v":1`. A game keeps that version until [`super::complete`] has seen it.
pub fn convert(key: Key, old: &Value) -> Value {
    let v = Version::default();
    match key {
        Key::Game(_) | Key::Replay(_) => summary(old),
        Key::Unfinished(_) => with(old, json!({"v": v, "summary": summary(&unfinished_summary(old))})),
        Key::Duel(_) => duels::duel(old),
        Key::Friends => with(old, json!({"v": v})),
        Key::Player(_) => {
            let former_ids = or(&old["merged"], json!([]));
            with(
                old,
                json!({"v": v, "id": old["uid"], "name": typed_name(&old["name"]), "former_ids": former_ids}),
            )
        }
        Key::Settings => {
            let names: Vec<Value> = old["players"].as_array().into_iter().flatten().map(typed_name).collect();
            let is_chosen = old["seats_chosen"] == true || names.iter().any(|name| name != "");
            let seats = is_chosen.then(|| guests(&json!(names)));
            with(old, json!({"v": v, "seats": seats, "player": or(&old["player"], json!(Id::default()))}))
        }
    }
}

/// Settings with release 2's second copy of some of them.
pub fn with_extras(settings: &Value, extras: &Value) -> Value {
    let mode = if settings["mode"] == "classic" { &extras["practice"] } else { &Value::Null };
    let mode = or(mode, or(&settings["mode"], json!(Variant::default())));
    let options = or(&extras["options"], json!([]));
    with(
        settings,
        json!({"mode": mode, "options": options, "player": extras["player"], "language": extras["language"]}),
    )
}

/// The settings also described a device's first player, until that player was stored.
pub fn player_in_settings(old: &Value) -> Value {
    let modes: Vec<&Value> = old["options"].as_array().into_iter().flatten().chain(old.get("mode")).collect();
    json!({
        "v": Version::default(), "id": Id::default(), "first": true, "picture": 0,
        "name": typed_name(&or(&old["name"], json!(""))), "aids": old, "modes": modes,
    })
}

/// A Party's seats were only names.
fn summary(old: &Value) -> Value {
    let seats = old.get("seats").map_or(json!([]), guests);
    with(old, json!({"seats": seats, "duel": duels::part(&old["duel"], &old["mode"])}))
}

/// An unfinished game kept its seed, and in release 1 its seats and its challenge, outside its summary.
fn unfinished_summary(old: &Value) -> Value {
    let summary = &old["summary"];
    let Some(record) = old["record"].as_str().and_then(|text| Record::parse(text).ok()) else {
        return summary.clone();
    };
    let seats = if record.variant.rules().seats > 1 { old["players"].clone() } else { json!([]) };
    let answer = old["challenge"]
        .is_object()
        .then(|| json!({"answer": {"seed": record.seed, "challenge": old["challenge"]}}));
    let is_linked = old["known"] == true && old["drill"].is_null() && record.variant.has_duels();
    with(
        summary,
        json!({"seats": seats, "duel": or(&summary["duel"], json!(answer)), "seed": is_linked.then_some(record.seed)}),
    )
}

fn guests(names: &Value) -> Value {
    names.as_array().map_or(names.clone(), |names| names.iter().map(|name| json!({"guest": name})).collect())
}

/// A player who gave no name was stored as "Player 1" or the like, in the page's language.
fn typed_name(name: &Value) -> Value {
    const WORDS: [&str; 8] =
        ["Player", "Person", "Jugador", "Joueur", "Jogador", "プレイヤー", "玩家", "اللاعب"];
    let is_made_up = |name: &str| {
        name.ends_with(char::is_numeric)
            && WORDS.contains(&name.trim_end_matches(char::is_numeric).trim_end())
    };
    if name.as_str().is_some_and(is_made_up) { json!("") } else { name.clone() }
}
