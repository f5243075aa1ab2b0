//! The shared message, and the words on the picture.

use super::support::*;
use crate::views::share;

fn message(result: &GameResult, streak: u32) -> String {
    speak("en");
    share::words::message(&GameResult { streak, ..result.clone() })
}

/// Whether it is a certificate, and what it claims.
fn claim(result: &GameResult) -> (bool, String) {
    speak("en");
    let picture = Picture::of(result);
    (picture.is_certificate, picture.feat)
}

#[test]
fn a_challenge_gives_the_length_and_dares_the_friend() {
    let result = Tab::open("#mode=leap&add=2").play_game(2);
    assert_eq!(
        message(&result, 0),
        "Simon · Leap · 2 new lights each round\n3 in a row\nSame lights. Can you get 5?"
    );
}

#[test]
fn the_daily_has_a_cell_for_each_round_in_rows_of_seven() {
    let mut tab = Tab::playing("#mode=daily", 0);
    for hesitation in [700, 3_000] {
        tab.wait_for_turn();
        tab.wait(hesitation);
        tab.play(1);
    }
    assert_eq!(
        message(&finish(&mut tab, 6), 3),
        "Simon · Daily #1\n8 in a row\n🐇🐢⚡⚡⚡⚡⚡\n⚡💥\n🔥 3-day streak"
    );
}

#[test]
fn the_daily_gives_no_colour_away() {
    let [first, second] = [0, 1].map(|days| {
        let device = Device::numbered(0);
        device.skip_days(days);
        Tab::open_on(&device, "#mode=daily").play_game(6)
    });
    let lights = |result: &GameResult| result.details.clone().unwrap().expected;
    assert_ne!(lights(&first), lights(&second));
    assert_eq!(message(&first, 1).replace("#1", "#2"), message(&second, 1));
    assert!(!first.link().to_send().contains("seed") && first.replay_fragment().is_none());
}

#[test]
fn a_second_go_at_the_daily_is_marked_as_a_repeat() {
    let mut tab = Tab::open("#mode=daily");
    tab.play_game(1);
    assert_eq!(message(&tab.play_game(2), 1), "Simon · Daily #1\n2 in a row · same lights again\n⚡⚡💥");
}

#[test]
fn the_answer_to_a_duel_has_no_mark_and_can_earn_a_certificate() {
    let result = Tab::open("#mode=classic&by=Ann&beat=3&seed=42").play_game(3);
    assert_eq!(claim(&result), (true, "3 in a row".into()));
}

#[test]
fn an_assisted_answer_to_a_duel_says_so() {
    let mut tab = Tab::open("#mode=classic&by=Ann&beat=3&seed=42");
    tab.set_slow(true);
    assert_eq!(claim(&tab.play_game(3)), (true, "3 in a row · assisted".into()));
}

#[test]
fn a_party_names_its_winner_after_its_replay_has_gone() {
    speak("en");
    let mut tab = Tab::open("#mode=party");
    tab.seat_guests(&["Ann", "Bob"]);
    tab.start();
    tab.slip();
    let result = finish(&mut tab, 1);
    assert_eq!(message(&result, 0).lines().last(), Some("Bob wins!"));
    assert_eq!(message(&GameResult { details: None, ..result }, 0).lines().last(), Some("Bob wins!"));
}

#[test]
fn a_certificate_claims_a_best_or_a_win_and_carries_the_name() {
    let mut tab = Tab::open("#mode=goal&to=10");
    tab.rename("Ann");
    assert_eq!(claim(&tab.play_game(1)), (true, "1 in a row".into()));
    assert_eq!(claim(&tab.play_game(3)), (true, "3 in a row · a new best".into()));
    assert_eq!(
        Picture::of(&tab.result()).description(),
        "Ann, 3 in a row · a new best, Goal · win at 10, 25/12/2026"
    );
    assert_eq!(claim(&tab.play_game(3)), (false, "3 in a row".into()));

    tab.set_slow(true);
    assert_eq!(claim(&tab.win_game()), (true, "10 in a row · a new best · assisted".into()));
    assert_eq!(claim(&tab.win_game()), (true, "10 in a row · won · assisted".into()));
}

#[test]
fn an_assisted_score_is_not_shared_as_a_best() {
    let mut tab = Tab::playing("", 2);
    look_twice(&mut tab);
    let result = finish(&mut tab, 4);
    assert_eq!(claim(&result), (false, "6 in a row · assisted after 2".into()));
    assert_eq!(message(&result, 0).lines().nth(1), Some("6 in a row · assisted after 2"));
}

#[test]
fn completing_nothing_claims_nothing() {
    for fragment in ["#mode=classic", "#mode=span"] {
        assert_eq!(claim(&Tab::open(fragment).play_game(0)), (false, "0 in a row".into()), "{fragment}");
    }
}

#[test]
fn a_practice_result_is_a_report_with_the_name_the_length_and_the_slips() {
    speak("en");
    let mut tab = Tab::open("#mode=practice&lives=1&seed=7");
    tab.rename("Kit");
    let message = message(&tab.play_game(4), 0);
    assert_eq!(message, "Simon · Practice · 1 life\nKit · 4 in a row · 1 slip");
}

#[test]
fn challenge_opens_a_dialog_of_that_name_with_the_very_link_that_goes() {
    let mut ann = challenger("Ann");
    ann.click("share");
    assert_eq!(AppView::of(ann.state()).dialog_title, "Challenge");
    let message = ann.shared_message();
    let text = "Simon · Classic\n2 in a row\nSame lights. Can you get 3?";
    assert_eq!(message.whole(), format!("{text}\nhttps://example.org/{}", ann.share()));
}

#[test]
fn a_retry_a_drill_or_a_second_attempt_is_shared_as_a_marked_result_and_challenges_nobody() {
    let retry = |tab: &mut Tab| tab.send(StartEvent::Retry);
    let drill = |tab: &mut Tab| tab.click("practise");
    let second_attempt = |tab: &mut Tab| {
        tab.follow("#mode=classic&seed=42");
        tab.start();
    };
    let ways: [(&str, Action); 4] = [
        ("", retry),
        ("", drill),
        ("#mode=classic&seed=42", second_attempt),
        ("#mode=classic&by=Ann&beat=3&seed=42", retry),
    ];
    for (fragment, play_again) in ways {
        let mut tab = Tab::open(fragment);
        tab.play_game(2);
        play_again(&mut tab);
        finish(&mut tab, 3);
        assert_eq!(tab.button("share").unwrap().label, "Share", "{fragment}");
        let message = tab.shared_message();
        let feat = tab.shared_picture().feat;
        assert!(feat.ends_with(" · same lights again"), "{feat}");
        assert!(!message.link.contains("beat=") && !message.text.contains("Can you"), "{message:?}");
    }
}

#[test]
fn an_older_game_is_shared_under_the_name_as_it_is_now_and_a_cleared_name_is_not_sent() {
    for mode in ["classic", "daily", "practice"] {
        let mut tab = Tab::of("Annabel", 1);
        tab.choose(mode);
        let id = tab.play_game(2).id;
        tab.open_dialog(Dialog::Share(id));
        for name in ["Bella", ""] {
            tab.rename(name);
            let share = ShareView::of(tab.state(), "", ShareChoice::Message).unwrap();
            let message = tab.shared_message().whole();
            let all = format!(
                "{:?}",
                [ShareChoice::Message, ShareChoice::Replay, ShareChoice::Picture]
                    .map(|it| tab.shown_in_share(it))
            );
            assert!(message.contains(name) && !all.contains("Annabel"), "{all}");
            assert_eq!((all.contains("Bella"), share.asks_for_name), (!name.is_empty(), name.is_empty()));
        }
    }
}

#[test]
fn share_explains_the_dailys_cells_and_offers_no_replay_of_it() {
    let mut tab = Tab::open("#mode=daily");
    tab.play_game(2);
    tab.click("share");
    let share = ShareView::of(tab.state(), "", ShareChoice::Message).unwrap();
    assert_eq!(share.note.unwrap(), "Each symbol is one round: ⚡ very fast, 🐇 fast, 🐢 slow, 💥 missed.");
    let labels: Vec<_> = share.choices.choices.iter().map(|choice| &*choice.label).collect();
    assert_eq!(labels, ["Message", "Certificate"]);
}
