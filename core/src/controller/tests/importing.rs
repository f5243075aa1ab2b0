//! Bringing a file or pasted text from another browser.

use super::duellist::*;
use super::person::*;
use crate::storage::ImportError;

const SITE: &str = "https://example.org/simon/";

/// Somebody on a device of their own, who has completed `rounds` of one game.
fn after_one_game(name: &str, device: u64, rounds: usize) -> Tab {
    let mut tab = Tab::of(name, device);
    tab.play_game(rounds);
    tab
}

fn paste(tab: &mut Tab, text: &str) {
    tab.send(NavigationEvent::OpenDialog(Dialog::Modes));
    tab.send(DataEvent::Paste(text.into()));
}

#[test]
fn an_unused_device_takes_the_file_whole_although_a_mode_was_picked() {
    let mut home = after_one_game("Ann", 1, 1);
    let (ann, kit) = (home.player_id(), home.add_player("Kit"));
    home.play_game(2);
    home.change_settings(|settings| settings.volume = 10);
    let mut away = Tab::open("");
    away.choose("goal");
    away.send(DataEvent::Import(home.export()));
    assert!(away.import_report().unwrap().unwrap().is_whole && !away.state().players.must_choose);
    for _ in 0..2 {
        assert_eq!((away.player_id(), away.state().records().settings.volume), (kit, 10));
        away.reload();
    }
    assert_eq!((away.stored_scores(), away.state().records().players().len()), (vec![3], 2));
    away.send(PlayerEvent::Switch(ann));
    assert_eq!(away.stored_scores(), [1]);
}

#[test]
fn a_used_device_adds_the_files_player_whatever_the_names_and_changes_nothing_that_was_here() {
    for (ours, theirs) in [("", ""), ("", "Eli"), ("Gran", ""), ("Ann", "Ann")] {
        let (mut tab, mut friend) = (after_one_game(ours, 1, 2), after_one_game(theirs, 2, 5));
        friend.set_slow(true);
        friend.change_settings(|settings| (settings.muted, settings.language) = (true, Some("ja".into())));
        let here = |tab: &Tab| (tab.state().player().clone(), tab.device.stored().settings, tab.best());
        let before = here(&tab);
        tab.send(DataEvent::Import(friend.export()));
        assert!(
            tab.import_report()
                .unwrap()
                .unwrap()
                .received
                .iter()
                .any(|it| it.player == friend.player_id() && it.is_new)
        );
        tab.reload();
        assert_eq!((here(&tab), tab.stored_scores()), (before, vec![3]));
    }
}

#[test]
fn same_person_merges_and_lends_a_name_and_assists_only_where_there_are_none() {
    for (ours, name) in [("", "Eli"), ("Elias", "Elias")] {
        let (mut tab, mut phone) = (after_one_game(ours, 1, 2), after_one_game("Eli", 2, 5));
        phone.set_slow(true);
        let (here, added) = (tab.player_id(), phone.player_id());
        tab.send(NavigationEvent::OpenDialog(Dialog::Settings));
        tab.send(DataEvent::Import(phone.export()));
        tab.send(PlayerEvent::SamePerson { added, here });
        let player = tab.state().player();
        assert_eq!((player.id, &*player.name, player.aids.slow, tab.best()), (here, name, true, Some(15)));
        assert!(tab.import_report().is_some(), "the report stays, for the next person in it");
        tab.send(PlayerEvent::Separate(added));
        let player = tab.state().player();
        assert_eq!((&*player.name, player.aids.slow, tab.best()), (ours, false, Some(3)));
    }
}

#[test]
fn a_name_that_was_typed_after_same_person_outlasts_separate() {
    let (mut tab, mut phone) = (after_one_game("", 1, 2), after_one_game("Eli", 2, 5));
    let (here, added) = (tab.player_id(), phone.player_id());
    tab.send(DataEvent::Import(phone.export()));
    tab.send(PlayerEvent::SamePerson { added, here });
    tab.rename("Gran");
    tab.send(PlayerEvent::Separate(added));
    assert_eq!(&*tab.state().player().name, "Gran");
}

#[test]
fn an_import_brings_the_duel_that_the_link_on_the_board_belongs_to() {
    let mut ann = after_one_game("Ann", 1, 2);
    let reply = Tab::of("Bob", 2).reply_to(&ann.share(), [3, 1]);
    let mut app = Tab::open(&reply);
    assert!(app.duels().is_empty());
    app.send(DataEvent::Import(ann.export()));
    assert_eq!(app.rows(), ["Bob 0-1 answer"]);
}

#[test]
fn a_pasted_link_opens_alone_in_a_message_or_wrapped_by_a_mail_scanner() {
    let fragment = after_one_game("Zoë", 1, 2).share();
    let link = format!("{SITE}{fragment}");
    let encoded = percent_encoding::utf8_percent_encode(&link, percent_encoding::NON_ALPHANUMERIC);
    for text in [
        link.clone(),
        format!("Zoë got 2. Can you beat that? #simon\n{link}.\nSent from my phone"),
        link.replace('#', "%23"),
        format!("https://scanner.example/?url={encoded}&user=1"),
    ] {
        let mut tab = Tab::playing("#mode=goal", 2);
        paste(&mut tab, &text);
        assert_eq!((tab.state().dialog(), tab.address()), (None, &*fragment), "{text}");
        assert!(matches!(tab.meaning(), Some(LinkMeaning::Open(_))));
        tab.back();
        tab.assert_paused_at(2);
    }
}

#[test]
fn a_pasted_link_that_is_cut_gets_the_notice_of_one_that_is_followed() {
    let (fragment, mut tab) = (after_one_game("Ann", 1, 2).share(), Tab::open(""));
    paste(&mut tab, &format!("{SITE}{}", &fragment[..fragment.len() - 1]));
    assert_eq!((tab.state().notices(), tab.meaning()), (vec![Notice::Link(LinkProblem::CutShort)], None));
}

#[test]
fn a_pasted_export_is_imported_however_much_longer_than_a_link_it_is() {
    let export = after_one_game("Ann", 1, 2).export().replacen('{', &format!("{{{}", " ".repeat(70_000)), 1);
    let mut tab = Tab::open("");
    paste(&mut tab, &format!("\u{feff}\n{export}\n"));
    assert_eq!((tab.state().dialog(), tab.stored_scores()), (Some(Dialog::Modes), vec![3]));
}

#[test]
fn pasted_text_that_is_of_no_use_says_why_and_changes_nothing() {
    let refusal = |text: &str| {
        let mut tab = Tab::open("#mode=encore");
        tab.send(PlayEvent::TogglePower);
        paste(&mut tab, text);
        assert_eq!((tab.state().dialog(), tab.stage()), (Some(Dialog::Modes), Stage::Idle));
        assert!(tab.device.storage.items().is_empty());
        tab.state().data.status.clone().unwrap()
    };
    for text in ["", "{\"app\":\"chess\"}", "See you at six", "https://example.org/#top"] {
        assert_eq!(refusal(text), DataStatus::NoLink);
    }
    assert_eq!(refusal(&format!("#mode=classic&by={}", "x".repeat(65_536))), DataStatus::TextTooLong);
    let export = after_one_game("Ann", 1, 2).export();
    for changed in [
        export.replace("\":", "”:").replace('"', "“"),
        export.replace('"', "&quot;"),
        export.replacen("app", "App", 1),
        export.replace(',', ",\n> "),
        export[..export.len() / 2].to_owned(),
    ] {
        let status = refusal(&format!("Ann: {changed} Sent from my iPhone"));
        assert_eq!(status, DataStatus::Imported(Err(ImportError::ChangedOnItsWay)), "{changed}");
    }
    let too_large = format!("{{{}}}", " ".repeat(crate::storage::MAX_IMPORT_BYTES));
    assert_eq!(refusal(&too_large), DataStatus::Imported(Err(ImportError::TooLarge)));
}

#[test]
fn a_pasted_export_is_found_in_the_text_round_it() {
    let export = after_one_game("Ann", 1, 2).export();
    let long = export.replacen(',', &format!(",{}", " ".repeat(70_000)), 1);
    let reordered = export.replacen(r#""app":"simon","v":2"#, r#""v":2,"app":"simon""#, 1);
    for text in [
        format!("[10/02, 12:03] Zoë: {export}"),
        format!("[10/02, 12:03] Zoë: {long}"),
        format!("{export}\n\nSent from my iPhone"),
        format!("Here {{as promised}}: ```{export}``` :}}"),
        format!("Here: {reordered}."),
    ] {
        let mut tab = Tab::open("");
        paste(&mut tab, &text);
        assert_eq!((tab.stored_scores(), tab.state().notices()), (vec![3], vec![]));
    }
}

#[test]
fn of_several_links_or_exports_the_first_is_used_and_a_notice_tells_of_the_rest() {
    let mut ann = after_one_game("Ann", 1, 2);
    let mut tab = Tab::open("");
    paste(&mut tab, &format!("{{Ann}} {SITE}{} or {SITE}#mode=span", ann.share()));
    assert_eq!((tab.address(), tab.state().notices()), (&*ann.share(), vec![Notice::MoreWasPasted]));

    for rest in [after_one_game("Bob", 2, 1).export(), ann.share()] {
        let mut tab = Tab::open("");
        paste(&mut tab, &format!("{} and {rest}", ann.export()));
        assert_eq!((tab.stored_scores(), tab.state().notices()), (vec![3], vec![Notice::MoreWasPasted]));
    }
}
