//! Importing an export, and refusing what is not one.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::*;

fn refusal(text: impl AsRef<str>) -> ImportError {
    import(text.as_ref()).err().expect("the file is refused")
}

fn bad_field(path: &str) -> ImportError {
    ImportError::BadField(path.into())
}

/// The export as an editor would lay it out, with its keys sorted.
fn reindented() -> String {
    format!("{:#}\n", serde_json::from_str::<serde_json::Value>(EXPORT).unwrap())
}

#[test]
fn export_erase_and_import_give_back_everything() {
    let storage = sample();
    let mut archive = storage.archive();
    let exported = archive.export();
    archive.erase();
    assert_eq!(import_into(&mut archive, &exported).unwrap().added, 10);
    assert_same(&storage, &sample());
    assert_stored(&archive, &storage);
}

#[test]
fn importing_merges_and_keeps_the_games_and_settings_already_here() {
    let (storage, mut archive) = played("classic", &[9]);
    finish(&mut archive, &finished("goal", 1, 2), &meta(99));
    archive.change_settings(|settings| settings.volume = 10);
    rename(&mut archive, FIRST, "Ann");
    let before = storage.items();
    let report = import_into(&mut archive, EXPORT).unwrap();
    assert_eq!((report.added, report.paused, report.already_here, report.kept_settings), (9, 1, 1, true));
    assert!(before.iter().all(|(key, value)| storage.get(key).as_ref() == Some(value)));
    assert_eq!(best_in(&archive, variant("classic")), Some(Score(45)));
    assert_stored(&archive, &storage);
}

#[test]
fn importing_twice_changes_nothing() {
    let storage = import(EXPORT).unwrap();
    let (mut archive, writes) = (storage.archive(), storage.writes.get());
    let report = import_into(&mut archive, EXPORT).unwrap();
    assert_eq!((report.added, report.already_here, storage.writes.get()), (0, 10, writes));
    assert_stored(&archive, &storage);
}

#[test]
fn a_result_replaces_its_own_unfinished_game_in_either_order() {
    let table = finished("classic", 0, 4);
    let (_, mut archive) = played("classic", &[]);
    finish(&mut archive, &table, &meta(10));
    let later = archive.export();
    for files in [[EXPORT, &later], [&later, EXPORT]] {
        let (storage, mut archive) = played("classic", &[]);
        files.iter().for_each(|file| _ = import_into(&mut archive, file).unwrap());
        assert_eq!((archive.history().games.len(), archive.history().unfinished.len()), (11, 0));
        assert_eq!(storage.get(&Key::Unfinished(id(10)).to_string()), None);
    }
}

#[test]
fn importing_leaves_an_unreadable_stored_game_alone() {
    let (storage, key) = (Memory::new(), Key::Game(id(0)).to_string());
    storage.set(&key, r#"{"v":2}"#).unwrap();
    import_into(&mut storage.archive(), EXPORT).unwrap();
    assert_eq!(storage.get(&key).unwrap(), r#"{"v":2}"#);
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
    let is_garbled = |text: &str| import_into(&mut Memory::new().archive(), text).unwrap().is_garbled;
    assert!(is_garbled(&EXPORT.replace('ë', "\u{fffd}")) && !is_garbled(EXPORT));
}

#[test]
fn other_files_are_refused_with_the_cause() {
    assert_eq!(refusal("{\0\"\0a\0"), ImportError::NotText);
    assert_eq!(refusal(sample().archive().history().csv().trim_start_matches('\u{feff}')), ImportError::Csv);
    assert_eq!(refusal(r#"{"app":"simon","v":2,"games":{}}"#), ImportError::Newer);
    for text in ["", " \r\n"] {
        assert_eq!(refusal(text), ImportError::Empty);
    }
    for text in ["hello", "[1]", "{}", r#"{"app":"chess","v":9}"#, r#"{"app":7}"#, STORAGE] {
        assert_eq!(refusal(text), ImportError::Foreign);
    }
}

#[test]
fn damage_is_reported_with_its_line() {
    let text = reindented();
    let line = 1 + text.lines().position(|line| line.contains("\"score\": 645")).unwrap();
    for damage in ["\"score\": 6x5", "\"score\" 645", "score: 645"] {
        let error = refusal(text.replace("\"score\": 645", damage));
        assert_eq!(error, ImportError::Malformed(line));
    }
}

#[test]
fn a_value_of_the_wrong_kind_is_reported_by_its_name() {
    for value in ["-1", "6.5", "1e999", "4294967296", "\"645\"", "null"] {
        let error = refusal(EXPORT.replace("\"score\":645", &format!("\"score\":{value}")));
        assert_eq!(error, bad_field("games[9].summary.score"), "{value}");
    }
}

#[test]
fn an_export_whose_version_is_damaged_is_not_called_foreign() {
    for version in ["1.5", "0", "\"1\"", "null"] {
        let text = EXPORT.replacen("\"v\":1", &format!("\"v\":{version}"), 1);
        assert_eq!(refusal(text), bad_field("v"), "{version}");
    }
}

#[test]
fn one_impossible_or_missing_value_refuses_the_whole_file_and_is_named() {
    let long_language = format!("\"language\":\"{}\",\"volume\"", "x".repeat(41));
    for (valid, damaged, path) in [
        ("\"ranked\":645", "\"ranked\":646", "games[9].summary.ranked"),
        ("\"at\":1768478409000", "\"at\":18446744073709551615", "games[9].summary.at"),
        ("\"volume\":40", "\"volume\":400", "settings.volume"),
        ("\"volume\"", &long_language, "settings.language"),
        ("\"settings\"", "\"other\"", "settings"),
        ("\"score\":645,", "", "games[9].summary.score"),
        (r#""players":["Zoë"]"#, r#""players":["","","","","",7]"#, "unfinished[0].players"),
        ("1.span.7.", "1.span.7.!", "games[9].replay"),
        ("1.classic.0.3700r100u2700r100u300r100u3400r100u0z", "1.classic.0.!z", "unfinished[0].record"),
        ("1.classic.0.3700r100u2700r100u300r100u3400r100u0z", "1.classic.1.gggz", "unfinished[0].record"),
    ] {
        assert_eq!(refusal(EXPORT.replace(valid, damaged)), bad_field(path));
    }
}

#[test]
fn a_file_may_be_20_mb_and_no_more() {
    let text = EXPORT.to_owned() + &" ".repeat(20_000_000 - EXPORT.len());
    assert_same(&import(&text).unwrap(), &sample());
    assert_eq!(refusal(text + " "), ImportError::TooLarge);
}

#[test]
fn a_refusal_names_the_limit_that_was_passed() {
    let too_long = |path: &str, limit| ImportError::TooLong { path: path.into(), limit };
    let long_name = EXPORT.replace("\"name\":\"李\"", &format!("\"name\":\"{}\"", "x".repeat(41)));
    assert_eq!(refusal(long_name), too_long("games[6].summary.name", 40));
    let long_replay = EXPORT.replace("1.span.7.", &"g".repeat(Record::MAX_BYTES));
    assert_eq!(refusal(long_replay), too_long("games[9].replay", 2_000_000));

    let mut crowd: serde_json::Value = serde_json::from_str(PLAYERS_EXPORT).unwrap();
    let players = (1..=41).map(|number| Player::new(id(number), placeholder(number as usize), 0));
    crowd["players"] = serde_json::to_value(players.collect::<Vec<_>>()).unwrap();
    assert_eq!(refusal(crowd.to_string()), ImportError::TooManyPlayers);
}

#[test]
fn deep_nesting_does_not_exhaust_the_stack() {
    assert_eq!(refusal(format!("{{\"games\":{}", "[".repeat(1_000_000))), ImportError::CutShort);
}

/// The export of a device that holds only game 0, finished or not.
fn export_of(table: &Table, meta: &GameMeta) -> String {
    let (_, mut archive) = played("classic", &[]);
    match table.game().outcome() {
        Some(_) => finish(&mut archive, table, meta),
        None => archive.save_unfinished(unfinished(table, meta)),
    }
    archive.export()
}

/// Checks that `later` stands whichever copy of the game arrives first, also in a second tab.
fn assert_later_copy_stands(earlier: &Table, later: &Table, meta: &GameMeta) {
    let files = [earlier, later].map(|table| export_of(table, meta));
    let wanted = import(&files[1]).unwrap();
    for (first, second, added) in [(&files[0], &files[1], 1), (&files[1], &files[0], 0)] {
        let storage = import(first).unwrap();
        let (mut archive, mut other_tab) = (storage.archive(), storage.archive());
        let report = import_into(&mut archive, second).unwrap();
        assert_eq!(report.added + report.paused, added);
        assert_same(&storage, &wanted);
        for key in [Key::Unfinished, Key::Game, Key::Replay] {
            other_tab.refresh(key(meta.id));
        }
        assert_stored(&archive, &storage);
        assert_stored(&other_tab, &storage);
    }
}

#[test]
fn of_two_copies_of_a_game_the_one_that_got_further_stands() {
    for earlier in [under_way(2), finished("classic", 1, 2)] {
        for later in [under_way(8), finished("classic", 1, 8)] {
            assert_later_copy_stands(&earlier, &later, &meta(0));
        }
    }
}

#[test]
fn a_later_copy_stands_although_its_score_fell() {
    for key in ["span", "party"] {
        let mut earlier = Table::start(key, 1);
        earlier.rounds(1);
        let mut later = earlier.clone();
        for _ in 0..if key == "span" { 6 } else { 1 } {
            later.slip();
        }
        assert!(later.game().score() < earlier.game().score(), "{key}");
        assert_later_copy_stands(&earlier, &later, &meta(0));
        later.apply(Input::Quit);
        assert_later_copy_stands(&earlier, &later, &meta(0));
    }
}

#[test]
fn importing_its_own_export_saves_a_result_that_was_refused() {
    let (storage, mut archive) = played("classic", &[]);
    storage.fill();
    finish(&mut archive, &finished("classic", 1, 4), &meta(0));
    let exported = archive.export();
    storage.room.set(None);
    import_into(&mut archive, &exported).unwrap();
    assert_same(&storage, &import(&exported).unwrap());
    assert!(archive.is_saved(id(0)) && archive.replay(id(0)).is_some());
}

#[test]
fn a_second_try_completes_an_import_wherever_it_stopped() {
    for room in (0..sample().used()).step_by(97) {
        let storage = Memory::new();
        storage.room.set(Some(room));
        import_into(&mut storage.archive(), EXPORT).unwrap();
        storage.room.set(None);
        import_into(&mut storage.archive(), EXPORT).unwrap();
        assert_same(&storage, &sample());
    }
}

#[test]
fn picking_a_mode_first_does_not_keep_the_name_and_settings_out() {
    let (_, mut archive) = played("classic", &[]);
    archive.remember(FIRST, variant("leap-2-1"));
    assert!(!import_into(&mut archive, EXPORT).unwrap().kept_settings);
    assert_eq!((archive.settings().volume, &*archive.history().player(FIRST).name), (40, "Zoë"));
    assert!(archive.history().waiting(FIRST, variant("classic")).is_some());
}

#[test]
fn a_device_with_settings_of_its_own_and_no_name_takes_only_the_name() {
    let (_, mut archive) = played("classic", &[]);
    archive.change_settings(|settings| settings.volume = 10);
    assert!(import_into(&mut archive, EXPORT).unwrap().kept_settings);
    assert_eq!((archive.settings().volume, &*archive.history().player(FIRST).name), (10, "Zoë"));
}
