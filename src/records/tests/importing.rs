//! Merging an export, and refusing what is not one.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::history::*;

fn refusal(bytes: impl AsRef<[u8]>) -> ImportError {
    import(bytes.as_ref()).err().expect("the file is refused")
}

/// The export as an editor would lay it out, with its keys sorted.
fn reindented() -> String {
    format!("{:#}\n", serde_json::from_str::<serde_json::Value>(EXPORT).unwrap())
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn export_erase_and_import_give_back_everything() {
    let shelf = sample();
    let mut archive = shelf.archive();
    let exported = archive.export(&shelf, &Settings::load(&shelf).0.unwrap());
    archive.erase(&shelf);
    assert_eq!(archive.import(&shelf, exported.as_bytes()).unwrap().added, 11);
    assert_eq!((shelf.items(), archive), (sample().items(), sample().archive()));
}

#[test]
fn importing_merges_and_keeps_the_games_and_settings_already_here() {
    let (shelf, mut archive) = played("classic", &[9]);
    file(&mut archive, &shelf, &finished("goal", 1, 2), &ticket(99)).unwrap();
    Settings::default().save(&shelf, &mut archive).unwrap();
    let before = shelf.items();
    let report = archive.import(&shelf, EXPORT.as_bytes()).unwrap();
    assert_eq!((report.added, report.already_here, report.refused), (10, 1, 0));
    assert!(before.iter().all(|(key, value)| shelf.get(key).as_ref() == Some(value)));
    assert_eq!((archive.best(variant("classic"), None), &archive), (Some(Score(45)), &shelf.archive()));
}

#[test]
fn importing_twice_changes_nothing() {
    let shelf = import(EXPORT.as_bytes()).unwrap();
    let (mut archive, writes) = (shelf.archive(), shelf.writes.get());
    let report = archive.import(&shelf, EXPORT.as_bytes()).unwrap();
    assert_eq!((report.added, report.already_here, shelf.writes.get()), (0, 11, writes));
    assert_eq!(archive, shelf.archive());
}

#[test]
fn a_result_replaces_its_own_running_game_in_either_order() {
    let table = finished("classic", 0, 4);
    let (elsewhere, mut archive) = played("classic", &[]);
    file(&mut archive, &elsewhere, &table, &ticket(10)).unwrap();
    let later = archive.export(&elsewhere, &Settings::default());
    for files in [[EXPORT, &later], [&later, EXPORT]] {
        let (shelf, mut archive) = played("classic", &[]);
        files.iter().for_each(|file| _ = archive.import(&shelf, file.as_bytes()).unwrap());
        assert_eq!((archive.games.len(), archive.runs().len()), (11, 0));
        assert_eq!(shelf.get(&Key::Run(id(10)).text()), None);
    }
}

#[test]
fn importing_leaves_an_unreadable_stored_game_alone() {
    let (shelf, key) = (Memory::default(), Key::Game(id(0)).text());
    shelf.set(&key, r#"{"v":2}"#).unwrap();
    Archive::default().import(&shelf, EXPORT.as_bytes()).unwrap();
    assert_eq!(shelf.get(&key).unwrap(), r#"{"v":2}"#);
}

#[test]
fn an_export_saved_again_by_an_editor_imports_the_same() {
    let windows = reindented().replace('\n', "\r\n");
    let escaped = EXPORT.replace('ë', "\\u00eb").replace('李', "\\u674E");
    for text in [EXPORT, &reindented(), &windows, &escaped, &format!("\n\t{EXPORT}\n\n")] {
        for text in [text, &format!("\u{feff}{text}")] {
            for bytes in [text.into(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
                assert_eq!(import(&bytes).unwrap().items(), sample().items());
            }
        }
    }
}

#[test]
fn a_file_cut_anywhere_is_refused_as_cut_short() {
    let text = EXPORT.trim_end();
    for bytes in [text.into(), utf16(text, u16::to_le_bytes)] {
        for end in (1..bytes.len()).filter(|end| bytes.len() == text.len() || end % 7 == 0) {
            assert_eq!(refusal(&bytes[..end]), ImportError::CutShort, "at {end}");
        }
    }
}

#[test]
fn other_files_are_refused_with_the_cause() {
    let latin1: Vec<u8> = EXPORT.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')).collect();
    assert_eq!(refusal(latin1), ImportError::NotText);
    assert_eq!(refusal(b"\x89PNG\r\n"), ImportError::NotText);
    assert_eq!(refusal(sample().archive().csv()), ImportError::Csv);
    assert_eq!(refusal(r#"{"app":"simon","v":2,"games":{}}"#), ImportError::Newer);
    for text in ["", " \r\n", "\u{feff}"] {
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
        assert_eq!(error.message(), format!("That file is damaged at line {line}. Nothing was changed."));
    }
}

#[test]
fn a_value_of_the_wrong_kind_is_reported_by_its_name() {
    for value in ["-1", "1e999", "4294967296", "\"645\"", "null"] {
        let error = refusal(EXPORT.replace("\"score\":645", &format!("\"score\":{value}")));
        assert_eq!(error, ImportError::Misfit("score"), "{value}");
        assert!(error.message().contains("“score”"));
    }
}

#[test]
fn an_export_whose_version_is_damaged_is_not_called_foreign() {
    for version in ["1.0", "\"1\"", "null"] {
        let text = EXPORT.replacen("\"v\":1", &format!("\"v\":{version}"), 1);
        assert_eq!(refusal(text), ImportError::Misfit("v"), "{version}");
    }
}

#[test]
fn one_impossible_value_refuses_the_whole_file() {
    for (sound, damaged) in [
        ("\"ranked\":645", "\"ranked\":646"),
        ("\"at\":1768478409000", "\"at\":18446744073709551615"),
        ("\"volume\":40", "\"volume\":400"),
        ("\"name\":\"李\"", "\"name\":\"twenty-one characters\""),
        ("1.span.7.", "1.span.7.!"),
        ("1.classic.0.", "1.classic.0.!"),
    ] {
        assert_eq!(refusal(EXPORT.replace(sound, damaged)), ImportError::Implausible, "{damaged}");
    }
}

#[test]
fn a_file_may_be_20_mb_and_no_more() {
    let mut bytes = EXPORT.as_bytes().to_vec();
    bytes.resize(20_000_000, b' ');
    assert_eq!(import(&bytes).unwrap().items(), sample().items());
    bytes.push(b' ');
    assert_eq!(refusal(bytes), ImportError::TooLarge);
}

#[test]
fn deep_nesting_does_not_exhaust_the_stack() {
    assert_eq!(refusal(format!("{{\"games\":{}", "[".repeat(1_000_000))), ImportError::Malformed(1));
}
