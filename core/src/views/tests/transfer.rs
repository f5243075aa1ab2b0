//! The import's report, "Played before?", and the notice about keeping scores.

use super::support::*;

/// The export of somebody who has played two games on a device of their own.
fn export_of(name: &str) -> String {
    let mut tab = Tab::of(name, 2);
    tab.play_game(1);
    tab.play_game(5);
    tab.export()
}

fn import(tab: &mut Tab, text: &str) -> DataStatusView {
    tab.open_dialog(Dialog::Settings);
    tab.send(DataEvent::Import(text.into()));
    DataStatusView::of(tab.state())
}

#[test]
fn an_unused_device_says_who_is_now_playing_and_has_nobody_to_match() {
    let report = import(&mut Tab::open(""), &export_of("Eli"));
    assert_eq!(report.text, "Added 2 games.\nEli: 2 games\nNow playing: Eli.");
    assert_eq!(report.same_person, []);
}

#[test]
fn each_person_added_can_be_the_same_person_as_a_player_who_was_here() {
    for (theirs, label) in [("Ann", "Ann"), ("", "Player 2")] {
        let mut tab = challenger("Ann");
        let report = import(&mut tab, &export_of(theirs));
        assert_eq!(report.text, format!("Added 2 games.\n{label} (new player): 2 games"));
        let [menu] = &report.same_person[..] else { panic!("one person was added") };
        let choices: Vec<_> = menu.choices.iter().map(|it| (it.label.clone(), it.is_chosen)).collect();
        let here = format!("{} Ann", tab.state().player().picture());
        assert_eq!(choices, [("Same person as…".into(), true), (here.clone(), false)]);
        assert!(menu.label.ends_with(label) && menu.label != here, "{}", menu.label);

        tab.send(menu.choices[1].gives.clone());
        let report = DataStatusView::of(tab.state());
        assert_eq!(report.text, "Added 2 games.\nAnn: 2 games");
        assert_eq!((report.same_person[0].choices[1].is_chosen, tab.stored_scores().len()), (true, 3));
    }
}

#[test]
fn a_later_choice_of_same_person_takes_the_place_of_the_first() {
    let mut tab = challenger("");
    let first = tab.player_id();
    let bob = tab.add_player("Bob");
    import(&mut tab, &export_of("Eli"));
    for (choice, names, games) in
        [(1, &["Eli", "Bob"][..], [3, 0]), (2, &["", "Bob"], [1, 2]), (0, &["", "Bob", "Eli"], [1, 0])]
    {
        tab.send(DataStatusView::of(tab.state()).same_person[0].choices[choice].gives.clone());
        let records = tab.state().records();
        let mut here: Vec<_> = records.players().iter().map(|it| &*it.name).collect();
        here[1..].sort();
        assert_eq!((&here[..], [first, bob].map(|it| records.own_games(it).count())), (names, games));
        assert!(DataStatusView::of(tab.state()).same_person[0].choices[choice].is_chosen);
    }
}

#[test]
fn a_damaged_file_is_reported_by_line_and_column() {
    let export = export_of("Eli");
    let at = export.find("\"Eli\"").unwrap();
    let before = &export[..=at];
    let (line, column) = (before.lines().count(), before.lines().last().unwrap().len());
    assert_eq!(
        import(&mut Tab::open(""), &export.replacen("\"Eli\"", "?", 1)).text,
        format!("That file is damaged at line {line}, column {column}. Nothing was changed.")
    );
}

#[test]
fn pasted_text_with_no_link_says_so() {
    let mut tab = Tab::open("");
    tab.send(DataEvent::Paste("See you at eight".into()));
    assert_eq!(DataStatusView::of(tab.state()).text, "There is no Simon link or export in that text.");
}

#[test]
fn played_before_is_on_an_unused_installed_apps_first_screen_and_in_an_empty_scores() {
    let offers = |tab: &Tab| [tab.button("played-before").is_some(), tab.scores().played_before.is_some()];
    let mut tab = Tab::open("");
    assert_eq!(offers(&tab), [false, true]);
    tab.send(DataEvent::Installed);
    assert_eq!(offers(&tab), [true, true]);
    tab.click("played-before");
    assert_eq!(AppView::of(tab.state()).dialog_title, "Played before?");
    tab.send(DataEvent::Paste(export_of("Eli")));
    tab.send(NavigationEvent::CloseDialog);
    assert_eq!(offers(&tab), [false, false]);
}

#[test]
fn the_notice_about_keeping_scores_offers_a_copy_and_on_ios_asks_for_it_before_installing() {
    for (browser, advice) in [
        (DataEvent::MayBeCleared, "install Simon"),
        (DataEvent::InIosBrowser, "Copy everything, then add Simon to the Home Screen"),
    ] {
        let mut tab = Tab::open("");
        tab.send(browser);
        for _ in 0..3 {
            assert_eq!(NoticesView::of(tab.state(), false), None);
            tab.device.skip_days(1);
            tab.play_game(1);
        }
        let notice = NoticesView::of(tab.state(), false).unwrap();
        assert!(notice.backup.is_some() && notice.message.contains(advice), "{notice:?}");
        tab.click("dismiss");
        assert_eq!(NoticesView::of(tab.state(), true).unwrap().backup, None);
    }
}

#[test]
fn copy_everything_takes_up_to_400_000_characters_as_a_browser_counts_them() {
    let fits = |text: String| ExportFile { name: String::new(), media_type: "", text }.fits_clipboard();
    assert!(fits("李".repeat(400_000)) && !fits("x".repeat(400_001)) && !fits("🦊".repeat(200_001)));
}

#[test]
fn a_refusal_names_the_item_and_the_cause_in_the_players_language() {
    let file = export_of("Eli").replace("\"longest\":5", "\"longest\":\"x\"");
    let mut tab = Tab::open("");
    assert_eq!(
        import(&mut tab, &file).text,
        "That export is damaged at game no. 2: “longest” is missing or wrong. Nothing was changed."
    );
    speak("de");
    let german = DataStatusView::of(tab.state()).text;
    assert!(german.starts_with("Der Export ist beschädigt (Spiel Nr. 2): „longest“ fehlt"), "{german}");
}

#[test]
fn the_report_lists_all_that_did_not_fit() {
    let mut tab = challenger("Ann");
    tab.device.storage.fill();
    assert_eq!(
        import(&mut tab, &crate::records::tests::support::fixture("v2", "export")).text,
        "Added 0 games.\nStorage is full or blocked. What did not fit: 3 players, 13 games, 1 paused game, 5 duels, 2 friends’ Daily results, 13 replays."
    );
}

#[test]
fn a_links_notice_says_whether_one_field_was_ignored_or_the_whole_link() {
    let notice = |fragment| NoticesView::of(Tab::open(fragment).state(), false).unwrap().message;
    assert!(notice("#mode=classic&tally=x&beat=3&seed=1").starts_with("The link’s “tally=x” was ignored"));
    let written_by_simon = notice("#mode=classic&id=0mkfedmo000007&tally=x&beat=3&seed=1");
    assert!(written_by_simon.starts_with("This link was not opened, because its “tally=x” is wrong"));
}

#[test]
fn the_notice_that_games_are_not_saved_offers_a_copy_once_the_game_is_over() {
    let copy_id =
        |tab: &Tab| NoticesView::of(tab.state(), false).unwrap().backup.map(|buttons| buttons.copy_id);
    let mut tab = Tab::open("");
    tab.device.storage.fill();
    tab.start();
    tab.play(1);
    assert_eq!(copy_id(&tab), None);
    tab.lose();
    assert_eq!(copy_id(&tab), Some("unsaved-copy"));
}
