//! Sentences are joined with the language's own punctuation.

use super::support::*;
use crate::records::{ImportError, Imported};
use crate::text::import;

#[test]
fn an_import_reports_only_what_happened() {
    let report = Ok(Imported { added: 1, already_here: 2, ..Imported::default() });
    speak("en");
    assert_eq!(import::report(&report), "Added 1 game. You already had 2 games.");
    assert_eq!(import::report(&Err(ImportError::Empty)), "That file is empty. Nothing was changed.");
    speak("zh-Hans");
    assert_eq!(import::report(&report), "已添加1局。有2局已经存在。");
}

#[test]
fn an_imports_report_says_who_got_what() {
    let mut tab = Tab::open("");
    tab.rename("Bob");
    tab.send(Event::Import(include_str!("../../../../fixtures/v1-players/export.json").into()));
    assert_eq!(
        import::report(&tab.import_report().unwrap()).lines().collect::<Vec<_>>(),
        [
            "Added 7 games. Added 1 paused game.",
            "Zoë (new player): 2 games",
            "李 (new player): 1 game",
            "Bob: 3 games, 1 paused game",
            "Party: 1 game",
            "If two players are one person, join them with Merge under “Who’s playing?”.",
        ]
    );
}
