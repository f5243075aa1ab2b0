//! Gives version 1's duels, and its games' parts in them, today's shape.

use serde_json::{Value, json};

use super::json::{or, with};
use crate::game::{Score, Variant};
use crate::records::fields::Version;
use crate::records::{Id, Key, Move, Name};

/// Stored in place of a duel that was worked out from release 2's games, which would otherwise bring it back.
pub const REMOVED_DUEL: &str = r#"{"v":1,"removed":true}"#;

/// The key of a duel that an export lists as removed.
pub fn removed_duel(text: &str) -> Option<Key> {
    Id::parse(serde_json::from_str::<Value>(text).ok()?["uid"].as_str()?).map(Key::Duel)
}

/// `null` for a duel that was removed.
pub(super) fn duel(old: &Value) -> Value {
    if old["removed"] == true {
        return Value::Null;
    }
    let (position, link) = (&old["position"], &old["link"]);
    let state = match ["send", "sent"].into_iter().find(|name| old["state"].get(name).is_some()) {
        Some(name) => {
            let ours = with(&old["state"][name], json!({"game": old["game"]}));
            json!({name: offered(&ours, &old["mode"], &ours["seed"])})
        }
        None => old["state"].clone(),
    };
    let reply = json!({"duel": link["duel"], "number": link["number"]});
    let rivals_move = offered(link, &old["mode"], &old["seed"]);
    let message = if link["is_verdict"] == true {
        json!({"verdict": reply})
    } else if link["number"].as_f64() >= Some(2.0) {
        json!({"move": [reply, rivals_move]})
    } else {
        json!({"challenge": rivals_move})
    };
    let new = json!({
        "v": Version::default(), "id": or(&position["duel"], old["uid"].clone()),
        "player": or(&old["player"], json!(Id::default())), "rival": position["rival"], "claimed": "",
        "number": or(&position["number"], json!(1)), "tally": tally(position), "state": state,
        "link": {"message": message, "tally": tally(link), "by": link["by"], "to": or(&link["to"], json!(""))},
    });
    with(old, new)
}

/// A game of release 1 or 2 has no duel id, and gets the default one. [`super::complete`] adds the score.
pub(super) fn part(old: &Value, mode: &Value) -> Value {
    let (known, rival, tally, answers) = match (old.get("answer"), old.get("rematch")) {
        (Some(answer), _) => {
            let link = &answer["challenge"];
            let flipped = |pair: &Value| if pair.is_null() { Value::Null } else { json!([pair[1], pair[0]]) };
            let ours = with(link, json!({"tally": flipped(&link["tally"]), "last": flipped(&link["last"])}));
            (link, &link["by"], tally(&ours), offered(link, mode, &answer["seed"]))
        }
        (_, Some(position)) => (position, &position["rival"], tally(position), Value::Null),
        _ => return old.clone(),
    };
    json!({
        "duel": or(&known["duel"], json!(Id::default())),
        "number": or(&known["number"], json!(if known["tally"].is_null() { 1 } else { 2 })),
        "rival": rival, "tally": tally, "answers": answers, "score": 0,
    })
}

fn tally(old: &Value) -> Value {
    json!({"points": or(&old["tally"], json!([0, 0])), "last": old["last"], "no_point": old["no_point"]})
}

/// Only a first challenge of release 3 named its game.
fn offered(link: &Value, mode: &Value, seed: &Value) -> Value {
    let number = |value: &Value| value.as_f64().unwrap_or_default() as u32;
    let variant = mode.as_str().and_then(Variant::from_key).unwrap_or_default();
    let by = Name::new(link["by"].as_str().unwrap_or_default());
    let points = [0, 1].map(|side| Score(number(&link["tally"][side])));
    let id = Move::id_for(variant, &by, points, number(seed), Score(number(&link["score"])));
    let game = or(&link["game"], json!(id));
    json!({"game": game, "seed": seed, "score": link["score"], "assisted": link["assisted"] == true})
}
