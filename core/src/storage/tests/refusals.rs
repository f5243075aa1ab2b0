//! Files that are read in spite of an editor, and files that are refused.

use crate::game::*;
use crate::records::tests::support::*;
use crate::storage::*;

fn refusal(text: impl AsRef<str>) -> ImportError {
    import(text.as_ref()).err().expect("the file is refused")
}

/// The path of the field for which the file is refused, and the reason if one is given.
#[track_caller]
fn bad_field(text: impl AsRef<str>) -> (String, String) {
    match refusal(text) {
        ImportError::BadField { path, reason } => (path, reason.unwrap_or_default()),
        other => panic!("{other:?}"),
    }
}

/// The export as an editor would lay it out, with its keys sorted.
fn reindented() -> String {
    format!("{:#}\n", serde_json::from_str::<serde_json::Value>(EXPORT).unwrap())
}

#[test]
fn an_export_saved_again_by_an_editor_imports_the_same() {
    let windows = reindented().replace('\n', "\r\n");
    let escaped = EXPORT.replace('ë', "\\u00eb").replace('李', "\\u674E");
    let decimals = EXPORT
        .replace(":6,", ":6.0,")
        .replace(":1,", ":1.0,")
        .replace(":40,", ":4e1,")
        .replace(":3,", ":3.0,");
    let decimals =
        decimals.replace("1768478400000", "1.7684784E+12").replace("1768478401000", "1.768478401E+12");
    for text in [EXPORT, &reindented(), &windows, &escaped, &decimals, &format!("\n\t{EXPORT}\n\n")] {
        assert_same(&import(text).unwrap(), &sample());
    }
}

#[test]
fn a_file_cut_anywhere_is_refused_as_cut_short() {
    let text = EXPORT.trim_end();
    for (end, _) in text.char_indices().skip(1) {
        assert_eq!(refusal(&text[..end]), ImportError::CutShort, "at {end}");
    }
}

#[test]
fn letters_that_came_through_garbled_are_reported() {
    let is_garbled = |text: &str| Memory::new().archive().import(text).unwrap().is_garbled;
    assert!(is_garbled(&EXPORT.replace('ë', "\u{fffd}")) && !is_garbled(EXPORT));
}

#[test]
fn other_files_are_refused_with_the_cause() {
    assert_eq!(refusal("{\0\"\0a\0"), ImportError::NotText);
    assert_eq!(refusal(sample().archive().records().csv().trim_start_matches('\u{feff}')), ImportError::Csv);
    assert_eq!(refusal(r#"{"app":"simon","v":3,"games":{}}"#), ImportError::Newer);
    for text in ["", " \r\n"] {
        assert_eq!(refusal(text), ImportError::Empty);
    }
    for text in ["hello", "[1]", "{}", r#"{"app":"chess","v":9}"#, r#"{"app":7}"#, &fixture("v1", "storage")]
    {
        assert_eq!(refusal(text), ImportError::Foreign);
    }
}

#[test]
fn damage_is_reported_with_its_line_and_column() {
    let text = reindented();
    let line = 1 + text.lines().position(|line| line.contains("\"score\": 645")).unwrap();
    for damage in ["\"score\": 6x5", "\"score\" 645", "score: 645"] {
        let error = refusal(text.replace("\"score\": 645", damage));
        assert!(matches!(error, ImportError::Malformed { line: at, .. } if at == line), "{error:?}");
    }
    assert_eq!(refusal(r#"{"app":"simon","v":x}"#), ImportError::Malformed { line: 1, column: 20 });
}

#[test]
fn a_value_of_the_wrong_kind_is_reported_by_its_name() {
    for value in ["-1", "6.5", "1e999", "4294967296", "\"645\"", "null"] {
        let (path, _) = bad_field(EXPORT.replace("\"score\":645", &format!("\"score\":{value}")));
        assert_eq!(path, "games[9].summary.score", "{value}");
    }
}

#[test]
fn an_export_whose_version_is_damaged_is_not_called_foreign() {
    for version in ["1.5", "0", "\"1\"", "null"] {
        let text = EXPORT.replacen("\"v\":1", &format!("\"v\":{version}"), 1);
        assert_eq!(bad_field(text).0, "v", "{version}");
    }
}

#[test]
fn one_impossible_value_refuses_the_whole_file_and_is_named() {
    let long_language = format!("\"language\":\"{}\",\"volume\"", "x".repeat(41));
    for (valid, damaged, path) in [
        ("\"ranked\":645", "\"ranked\":646", "games[9].summary.ranked"),
        ("\"at\":1768478409000", "\"at\":18446744073709551615", "games[9].summary.at"),
        ("\"volume\":40", "\"volume\":400", "settings.volume"),
        ("\"volume\"", &long_language, "settings.language"),
        ("1.span.7.", "1.span.7.!", "games[9].replay"),
        ("1.classic.0.3700r100u2700r100u300r100u3400r100u0z", "1.classic.0.!z", "unfinished[0].record"),
        ("1.classic.0.3700r100u2700r100u300r100u3400r100u0z", "1.classic.1.gggz", "unfinished[0].record"),
    ] {
        assert_eq!(bad_field(EXPORT.replace(valid, damaged)).0, path);
    }
}

#[test]
fn a_file_may_be_20_mb_and_no_more() {
    let text = EXPORT.to_owned() + &" ".repeat(20_000_000 - EXPORT.len());
    assert_same(&import(&text).unwrap(), &sample());
    assert_eq!(refusal(text + " "), ImportError::TooLarge);
}

#[test]
fn deep_nesting_does_not_exhaust_the_stack() {
    assert_eq!(refusal(format!("{{\"games\":{}", "[".repeat(1_000_000))), ImportError::CutShort);
}

#[test]
fn a_missing_value_is_named() {
    let missing = |path: &str, field| (path.to_owned(), format!("missing field `{field}`"));
    assert_eq!(bad_field(EXPORT.replace("\"settings\"", "\"other\"")), missing("", "settings"));
    assert_eq!(bad_field(EXPORT.replace("\"score\":645,", "")), missing("games[9].summary", "score"));
}

#[test]
fn a_time_in_seconds_is_refused() {
    for (millis, path) in
        [("1768478409000", "games[9].summary.at"), ("1768478410000", "unfinished[0].summary.at")]
    {
        let refusal = bad_field(EXPORT.replace(millis, &millis[..10]));
        assert_eq!(refusal, (path.into(), "seconds, not milliseconds".into()));
    }
}

#[test]
fn a_refusal_names_the_limit_that_was_passed() {
    let long_name = EXPORT.replace("\"name\":\"李\"", &format!("\"name\":\"{}\"", "x".repeat(41)));
    assert_eq!(bad_field(long_name), ("games[6].summary.name".into(), "over 40 characters".into()));
    let long_replay = EXPORT.replace("1.span.7.", &"g".repeat(Record::MAX_BYTES + 10_000));
    assert_eq!(bad_field(long_replay), ("games[9].replay".into(), "over 2000000 bytes".into()));
    assert_eq!(refusal(device(0, &["Ann"; 41]).export()), ImportError::TooManyPlayers);
}

#[test]
fn a_loop_of_merges_or_a_player_listed_twice_is_refused() {
    let file: serde_json::Value = serde_json::from_str(&device(0, &["Ann", "Bob"]).export()).unwrap();
    let (mut looped, mut twice) = (file.clone(), file.clone());
    for (from, into) in [(0, 1), (1, 0)] {
        looped["players"][from]["merged_into"] = file["players"][into]["id"].clone();
    }
    twice["players"][1]["id"] = file["players"][0]["id"].clone();
    assert_eq!([looped, twice].map(|file| bad_field(file.to_string()).0), ["players.merged_into", "players"]);
}
