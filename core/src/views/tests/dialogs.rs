//! Scores, Settings and Share.

use super::support::*;

#[test]
fn the_gold_dot_is_on_the_game_that_holds_the_best() {
    let mut tab = Tab::open("");
    tab.play_game(3);
    tab.play_game(1);
    tab.start();
    tab.play(3);
    tab.wait_for_turn();
    tab.tap(tab.due());
    tab.lose();
    let chart = tab.scores().chart.unwrap();
    assert_eq!(chart.best, Some(chart.dots[2]));
}

#[test]
fn a_game_that_was_quit_is_marked_and_its_best_has_no_dot_on_the_chart() {
    let mut tab = Tab::playing("", 5);
    tab.send(PlayEvent::Quit);
    tab.play_game(1);
    tab.play_game(2);
    assert_eq!(tab.remarks(), ["15 points · unfinished", "3 points", ""]);
    let chart = tab.scores().chart.unwrap();
    assert_eq!((chart.dots.len(), chart.best), (2, None));
}

#[test]
fn the_chart_gives_a_date_once_and_with_its_year() {
    let mut tab = Tab::open("");
    let dates = |tab: &Tab| tab.scores().chart.map(|chart| (chart.first_date, chart.last_date)).unwrap();
    tab.play_game(1);
    tab.play_game(2);
    assert_eq!(dates(&tab), ("25/12/2026".into(), None));
    tab.device.skip_days(365);
    tab.play_game(1);
    assert_eq!(dates(&tab), ("25/12/2026".into(), Some("25/12/2027".into())));
}

#[test]
fn settings_leaves_out_what_the_device_cannot_do() {
    let tab = Tab::open("");
    let device_fields = |abilities| {
        let settings = SettingsView::of(tab.state(), abilities);
        let fields = [settings.sound, settings.keyboard].concat();
        let offers = |wanted| {
            fields.iter().any(|field| matches!(field, FieldView::Switch { name, .. } if *name == wanted))
        };
        ["vibration", "keys"].map(offers)
    };
    let nothing = Abilities::default();
    assert_eq!(device_fields(nothing), [false, false]);
    assert_eq!(device_fields(Abilities { can_vibrate: true, ..nothing }), [true, false]);
    assert_eq!(device_fields(Abilities { has_keyboard: true, ..nothing }), [false, true]);
}

#[test]
fn a_language_that_fails_is_not_blamed_on_being_offline() {
    let mut tab = Tab::open("");
    tab.send(NoticeEvent::LanguageFailed("Deutsch"));
    assert_eq!(
        NoticesView::of(tab.state(), true).unwrap().message,
        "Deutsch could not be downloaded. Simon will try again later. A new version of Simon is ready."
    );
}

#[test]
fn a_replay_link_of_over_2000_characters_has_a_warning() {
    for (rounds, is_long) in [(5, false), (40, true)] {
        let mut tab = Tab::open("");
        tab.play_game(rounds);
        tab.click("share");
        let note = ShareView::of(tab.state(), "", ShareChoice::Replay).unwrap().note;
        let link = tab.shared(ShareChoice::Replay).link;
        assert_eq!((link.len() > 2_000, note.is_some()), (is_long, is_long));
    }
}
