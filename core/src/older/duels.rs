//! Gives version 1's duels, and its games' parts in them, today's shape.

use serde_json::{Value, json};

use super::json::{or, with};
use crate::game::{Score, Variant};
use crate::records::fields::Version;
use crate::records::{Id, Move, Name};

/// A duel of release 3. It kept its `position`, and the rival's latest `link`, as two objects of flat fields.
pub(super) fn duel(old: &Value) -> Value {
    let position = &old["position"];
    let link = &old["link"];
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

/// A game's part in its duel, which was `{"answer":…}` or `{"rematch":…}`. Anything else comes back as it is.
/// A game of release 1 or 2 has no duel id, and gets the default one. [`super::complete`] adds the score.
pub(super) fn part(old: &Value, mode: &Value) -> Value {
    if let Some(answer) = old.get("answer") {
        // The link has the rival's figures first, and a game has the player's.
        let link = &answer["challenge"];
        let flipped = |pair: &Value| if pair.is_null() { Value::Null } else { json!([pair[1], pair[0]]) };
        let ours = with(link, json!({"tally": flipped(&link["tally"]), "last": flipped(&link["last"])}));
        return part_at(&ours, &link["by"], offered(link, mode, &answer["seed"]));
    }
    match old.get("rematch") {
        Some(position) => part_at(position, &position["rival"], Value::Null),
        None => old.clone(),
    }
}

/// A game's part, from the flat fields that gave its duel's `position`. `answers` is the rival's move, or `null`.
fn part_at(position: &Value, rival: &Value, answers: Value) -> Value {
    json!({
        "duel": or(&position["duel"], json!(Id::default())),
        "number": or(&position["number"], json!(if position["tally"].is_null() { 1 } else { 2 })),
        "rival": rival, "tally": tally(position), "answers": answers, "score": 0,
    })
}

/// Today's tally, from the fields `tally`, `last` and `no_point` of `old`.
fn tally(old: &Value) -> Value {
    json!({"points": or(&old["tally"], json!([0, 0])), "last": old["last"], "no_point": old["no_point"]})
}

/// The move that `link` offered on `seed`. Only a first challenge of release 3 named its game, so any other move
/// gets an id that is derived from its contents, as it does when the link itself is opened.
fn offered(link: &Value, mode: &Value, seed: &Value) -> Value {
    let number = |value: &Value| value.as_f64().unwrap_or_default() as u32;
    let variant = mode.as_str().and_then(Variant::from_key).unwrap_or_default();
    let by = Name::new(link["by"].as_str().unwrap_or_default());
    let points = [0, 1].map(|side| Score(number(&link["tally"][side])));
    let id = Move::id_for(variant, &by, points, number(seed), Score(number(&link["score"])));
    let game = or(&link["game"], json!(id));
    json!({"game": game, "seed": seed, "score": link["score"], "assisted": link["assisted"] == true})
}
