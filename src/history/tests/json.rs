//! Our JSON reader and writer, held to serde_json's answers.

use proptest::prelude::*;
use serde_json::Value;

use crate::game::tests::player::check;
use crate::history::json::{Json, SyntaxError};

fn values() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<i32>().prop_map(|number| Value::from(f64::from(number) / 8.0)),
        "(?s).{0,8}".prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 24, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec(("(?s).{0,4}", inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

/// What we make of `text`, written out again and read by serde_json.
fn ours(text: &str) -> Option<Value> {
    Json::parse(text).ok().map(|json| serde_json::from_str(&json.to_string()).unwrap())
}

#[test]
fn any_value_survives_reading_and_writing() {
    check(2_000, values(), |value| {
        assert_eq!(ours(&format!("{value}")), Some(value.clone()));
        assert_eq!(ours(&format!("{value:#}")), Some(value));
    });
}

#[test]
fn damaged_text_is_judged_as_serde_json_judges_it() {
    let damage = (any::<prop::sample::Index>(), r#"[\[\]{},:"\\ 0.u+\-tx\n]?"#, 0..2_usize);
    check(5_000, (values(), damage), |(value, (place, stray, removed))| {
        let mut letters: Vec<char> = value.to_string().chars().collect();
        let at = place.index(letters.len());
        letters.splice(at..at + removed, stray.chars());
        let text: String = letters.into_iter().collect();
        assert_eq!(ours(&text), serde_json::from_str(&text).ok(), "{text}");
    });
}

#[test]
fn every_beginning_of_a_list_is_cut_short() {
    check(500, values(), |value| {
        let text = format!("[{value}]");
        for (end, _) in text.char_indices() {
            assert_eq!(Json::parse(&text[..end]), Err(SyntaxError::CutShort));
        }
    });
}

#[test]
fn escapes_are_read_and_lone_surrogates_refused() {
    assert_eq!(Json::parse(r#""Zo\u00EB \ud83c\udfb5 \/\t""#).unwrap().as_str(), Some("Zoë 🎵 /\t"));
    for text in [r#""\ud83c""#, r#""\udfb5""#, r#""\ud83c\u0041""#] {
        assert_eq!(Json::parse(text), Err(SyntaxError::AtLine(1)), "{text}");
    }
}

#[test]
fn bottomless_nesting_is_refused_without_exhausting_the_stack() {
    assert_eq!(Json::parse(&"[".repeat(1_000_000)), Err(SyntaxError::AtLine(1)));
}
