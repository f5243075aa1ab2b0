//! Version 1's settings, which also described a device's first player until that player was stored.

use serde_json::{Value, json};

use super::completing::Clues;
use super::json::{or, with};
use super::values::{guests, parse_version_1, typed_name};
use crate::game::Variant;
use crate::records::Id;
use crate::records::fields::Version;

/// Release 2 kept a second copy of some settings under this key, which wins over them.
const EXTRAS_KEY: &str = "simon:extras";

/// The JSON `text` of settings in today's shape, and what else they told. Text of any other version comes back
/// as it is. `stored` gives the text under a key of the browser's storage. It fails if the player whom the
/// settings describe cannot be read.
pub fn convert_settings(
    text: &str,
    stored: &dyn Fn(&str) -> Option<String>,
) -> serde_json::Result<(String, Clues)> {
    let Some(mut old) = parse_version_1(text) else { return Ok((text.to_owned(), Clues::default())) };
    if let Some(extras) = stored(EXTRAS_KEY).and_then(|text| parse_version_1(&text)) {
        old = with_extras(&old, &extras);
    }
    let player = serde_json::from_str(&player_in(&old).to_string())?;
    Ok((settings(&old).to_string(), Clues { player_in_settings: Some(player), ..Clues::default() }))
}

/// The settings in today's shape. Party's seats were a list of names, under `players`.
pub(super) fn settings(old: &Value) -> Value {
    let names: Vec<Value> = old["players"].as_array().into_iter().flatten().map(typed_name).collect();
    let is_chosen = old["seats_chosen"] == true || names.iter().any(|name| name != "");
    let seats = is_chosen.then(|| guests(&json!(names)));
    let player = or(&old["player"], json!(Id::default()));
    with(old, json!({"v": Version::default(), "seats": seats, "player": player}))
}

/// The settings with release 2's second copy of some of them. That release stored a Practice task only there,
/// and left `classic` in the settings.
fn with_extras(settings: &Value, extras: &Value) -> Value {
    let task = if settings["mode"] == "classic" { &extras["practice"] } else { &Value::Null };
    let mode = or(task, or(&settings["mode"], json!(Variant::default())));
    let options = or(&extras["options"], json!([]));
    with(
        settings,
        json!({"mode": mode, "options": options, "player": extras["player"], "language": extras["language"]}),
    )
}

/// The first player, as today's JSON with no id yet. Their aids were fields of the settings themselves.
fn player_in(settings: &Value) -> Value {
    let options = settings["options"].as_array().into_iter().flatten();
    let modes: Vec<&Value> = options.chain(settings.get("mode")).collect();
    json!({
        "v": Version::default(), "id": Id::default(), "first": true, "picture": 0,
        "name": typed_name(&or(&settings["name"], json!(""))), "aids": settings, "modes": modes,
    })
}
