//! Which buttons a screen offers, and which of them leads.

use super::support::*;

fn after(fragment: &str, rounds: usize) -> Tab {
    let mut tab = Tab::open(fragment);
    tab.play_game(rounds);
    tab
}

fn more(tab: &Tab) -> Vec<&'static str> {
    more_buttons(tab.state()).iter().map(|button| button.test_id).collect()
}

#[test]
fn a_lost_game_leads_with_play_again_and_share_is_called_challenge_where_it_sends_one() {
    let tab = after("#mode=leap", 2);
    assert_eq!(tab.labels(), ["Play again", "Practise", "Challenge", "More"]);
    assert_eq!(tab.buttons().iter().map(|it| it.is_primary).collect::<Vec<_>>(), [true, false, false, false]);
    for fragment in ["#mode=daily", "#mode=party", "#mode=practice"] {
        assert_eq!(after(fragment, 2).button("share").unwrap().label, "Share", "{fragment}");
    }
}

#[test]
fn more_offers_the_other_pace_in_classic_and_the_daily_until_it_is_played() {
    let mut tab = after("", 2);
    assert_eq!(more(&tab), ["retry", "watch", "switch-pace", "play-daily"]);
    tab.click("more");
    tab.click("play-daily");
    tab.play_game(1);
    tab.choose("leap");
    tab.play_game(1);
    assert_eq!(more(&tab), ["retry", "watch"]);
}

#[test]
fn a_game_that_practice_cannot_play_offers_no_drill() {
    for fragment in ["#mode=party", "#mode=twist&twist=rewind", "#mode=1978&game=2"] {
        assert_eq!(after(fragment, 2).button_ids(), ["again", "share", "more"], "{fragment}");
    }
}

#[test]
fn the_daily_leads_with_share_even_if_assisted_and_cannot_be_retried() {
    let mut tab = Tab::open("#mode=daily");
    tab.set_slow(true);
    tab.play_game(2);
    assert_eq!((tab.button_ids(), more(&tab)), (vec!["share", "again", "practise", "more"], vec!["watch"]));
    tab.play_game(2);
    assert_eq!(tab.button_ids()[0], "again");
}

#[test]
fn a_duel_leads_with_its_next_move() {
    let mut tab = after("#mode=classic&by=Ann&beat=3&seed=42", 3);
    assert_eq!(tab.labels(), ["Rematch", "New game", "Practise", "Share", "More"]);
    tab.click("rematch");
    tab.lose();
    assert_eq!(tab.labels()[0], "Send it back");
    tab.share();
    assert_eq!(tab.labels(), ["New game", "Practise", "Share", "More"]);
}

#[test]
fn a_replay_or_a_game_quit_in_its_countdown_cannot_be_shared() {
    let mut viewer = Tab::open(&Tab::open("").play_game(1).replay_fragment().unwrap());
    viewer.start();
    viewer.wait_until(Stage::Over);
    assert_eq!(viewer.labels(), ["New game", "Practise", "More"]);

    let mut tab = Tab::playing("", 0);
    tab.send(PlayEvent::Quit);
    assert_eq!(tab.labels(), ["Play again", "More"]);
}

#[test]
fn every_button_under_more_closes_it() {
    for test_id in more(&after("", 2)) {
        let mut tab = after("", 2);
        tab.click("more");
        tab.click(test_id);
        assert_eq!((tab.state().dialog(), tab.has_result()), (None, false), "{test_id}");
    }
}
