//! Files that are read in spite of an editor, and files that are refused.

use serde_json::{Value, json};

use crate::game::*;
use crate::records::tests::support::*;
use crate::records::{Change, Player, PlayerId, Summary};
use crate::storage::*;

fn refusal(text: impl AsRef<str>) -> ImportError {
    import(text.as_ref()).err().expect("the file is refused")
}

fn bad_field(item: Item, field: &str) -> ImportError {
    ImportError::BadItem(item, Fault::Field(field.into()))
}

/// The export as an editor would lay it out, with its keys sorted.
fn reindented() -> String {
    format!("{:#}\n", serde_json::from_str::<Value>(EXPORT).unwrap())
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
    for value in ["-1", "6.5", "1e999", "4294967296", "\"645\"", "null", "[1]", "{\"a\":1}"] {
        for text in [
            EXPORT.replace("\"score\":645", "\"score\":?"),
            reindented().replace("\"score\": 645", "\"score\": ?"),
        ] {
            assert_eq!(refusal(text.replace('?', value)), bad_field(Item::Game(10), "score"), "{value}");
        }
    }
}

#[test]
fn an_export_whose_version_is_damaged_is_not_called_foreign() {
    for version in ["1.5", "0", "\"1\"", "null"] {
        let text = EXPORT.replacen("\"v\":1", &format!("\"v\":{version}"), 1);
        assert_eq!(refusal(text), bad_field(Item::File, "v"), "{version}");
    }
}

#[test]
fn one_impossible_value_refuses_the_whole_file_and_is_named() {
    let long_language = format!("\"language\":\"{}\",\"volume\"", "x".repeat(41));
    let paused = "1.classic.0.3700r100u2700r100u300r100u3400r100u0z";
    for (valid, damaged, item, field) in [
        ("\"ranked\":645", "\"ranked\":646", Item::Game(10), "ranked"),
        ("\"at\":1768478409000", "\"at\":18446744073709551615", Item::Game(10), "at"),
        ("\"volume\":40", "\"volume\":400", Item::Settings, "volume"),
        ("\"volume\"", &long_language, Item::Settings, "language"),
        ("1.span.7.", "1.span.7.!", Item::Game(10), "replay"),
        ("0mkfedmo000000", "first", Item::Game(1), "id"),
        (paused, "1.classic.0.!z", Item::PausedGame(1), "record"),
        (paused, "1.classic.1.gggz", Item::PausedGame(1), "record"),
    ] {
        assert_eq!(refusal(EXPORT.replace(valid, damaged)), bad_field(item, field));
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
    assert_eq!(refusal(EXPORT.replace("\"settings\"", "\"other\"")), bad_field(Item::File, "settings"));
    assert_eq!(refusal(EXPORT.replace("\"score\":645,", "")), bad_field(Item::Game(10), "score"));
    assert_eq!(
        refusal(EXPORT.replace("\"games\":", "\"games\":7,\"other\":")),
        bad_field(Item::File, "games")
    );
}

#[test]
fn a_time_in_seconds_is_refused() {
    for (millis, item) in [("1768478409000", Item::Game(10)), ("1768478410000", Item::PausedGame(1))] {
        assert_eq!(
            refusal(EXPORT.replace(millis, &millis[..10])),
            ImportError::BadItem(item, Fault::TimeInSeconds)
        );
    }
}

#[test]
fn a_refusal_names_the_limit_that_was_passed() {
    let long_name = EXPORT.replace("\"name\":\"李\"", &format!("\"name\":\"{}\"", "x".repeat(41)));
    assert_eq!(refusal(long_name), ImportError::BadItem(Item::Game(7), Fault::NameTooLong));
    let long_replay = EXPORT.replace("1.span.7.", &"g".repeat(Record::MAX_BYTES + 10_000));
    assert_eq!(refusal(long_replay), ImportError::BadItem(Item::Game(10), Fault::TooLong));
    assert_eq!(refusal(device(0, &["Ann"; 41]).export()), ImportError::TooManyPlayers);
}

#[test]
fn a_long_list_of_nothing_is_refused_at_its_start() {
    let zeros = "0,".repeat(1_000);
    let in_settings = EXPORT.replace("\"volume\"", &format!("\"options\":[{zeros}0],\"volume\""));
    assert_eq!(refusal(in_settings), ImportError::BadItem(Item::Settings, Fault::TooManyValues(1_000)));
    let as_games = EXPORT.replace("\"unfinished\":[", &format!("\"unfinished\":[{zeros}"));
    assert_eq!(refusal(as_games), ImportError::BadItem(Item::PausedGame(1), Fault::Unreadable));
}

/// An export of Ann, and of `count` players from number `from` on. Each has a game, and was merged into the one
/// before.
fn chain_of_merges(from: u32, count: u32) -> String {
    let mut archive = device(0, &["Ann"]);
    let mut into = first_player(&archive);
    let game = archive.records().summary(id(0)).unwrap().clone();
    for number in from..from + count {
        let player = Player { id: PlayerId(id(number)), merged_into: Some(into), ..Player::default() };
        into = player.id;
        let game = Change::Game(id(number), Summary { player: into, ..game.clone() });
        archive.commit([Change::Player(player), game]).unwrap();
    }
    archive.export()
}

#[test]
fn a_file_or_an_import_may_come_to_400_players_with_the_merged_ones_and_no_more() {
    let mut archive = import(&chain_of_merges(1, 399)).unwrap().archive();
    assert_eq!(roster(&archive), [("Ann", 400)]);
    assert_eq!(refusal(chain_of_merges(1, 400)), ImportError::TooManyPlayers);
    assert_eq!(archive.import(&chain_of_merges(1_000, 1)), Err(ImportError::TooManyPlayers));
}

#[test]
fn players_whom_only_their_games_name_count_towards_the_limit() {
    let mut file: Value = serde_json::from_str(&chain_of_merges(1, 500)).unwrap();
    file["players"] = json!([]);
    assert_eq!(refusal(file.to_string()), ImportError::TooManyPlayers);
}

#[test]
fn a_loop_of_merges_is_refused() {
    let mut file: Value = serde_json::from_str(&device(0, &["Ann", "Bob"]).export()).unwrap();
    for (from, into) in [(0, 1), (1, 0)] {
        file["players"][from]["merged_into"] = file["players"][into]["id"].clone();
    }
    assert_eq!(refusal(file.to_string()), ImportError::BadItem(Item::File, Fault::MergeLoop));
}

#[test]
fn an_id_that_is_listed_twice_is_refused_since_one_of_the_two_would_be_lost() {
    for (list, key, item) in
        [("players", "id", Item::Player(2)), ("games", "id", Item::Game(2)), ("duels", "uid", Item::Duel(2))]
    {
        let mut file: Value = serde_json::from_str(&fixture("v2", "export")).unwrap();
        file[list][1][key] = file[list][0][key].clone();
        assert_eq!(refusal(file.to_string()), ImportError::BadItem(item, Fault::ListedTwice));
    }
}
