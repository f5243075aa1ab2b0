//! Sentences are joined with the language's own punctuation.

use super::support::*;
use crate::records::Imported;
use crate::storage::ImportError;
use crate::text::import;

#[test]
fn an_import_reports_only_what_happened() {
    let report = Ok(Imported { added: 1, already_here: 2, ..Imported::default() });
    let records = Device::numbered(0).stored();
    speak("en");
    assert_eq!(import::report(report.as_ref(), &records), "Added 1 game. You already had 2 games.");
    assert_eq!(
        import::report(Err(&ImportError::Empty), &records),
        "That file is empty. Nothing was changed."
    );
    speak("zh-Hans");
    assert_eq!(import::report(report.as_ref(), &records), "已添加1局。有2局已经存在。");
}

#[test]
fn an_imports_report_says_who_got_what() {
    let mut tab = Tab::open("");
    tab.rename("Bob");
    tab.send(DataEvent::Import(include_str!("../../../../fixtures/v1-players/export.json").into()));
    assert_eq!(
        import::report(tab.import_report().unwrap().as_ref(), tab.state().records())
            .lines()
            .collect::<Vec<_>>(),
        [
            "Added 7 games. Added 1 paused game. Duels added or brought up to date: 1.",
            "Zoë (new player): 2 games",
            "李 (new player): 1 game",
            "Bob (new player): 3 games, 1 paused game",
            "Party: 1 game",
        ]
    );
}
