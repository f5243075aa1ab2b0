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
    assert_eq!(tab.labels(), ["Play again", "Drill these lights", "Challenge", "More"]);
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
    assert_eq!(
        (tab.button_ids(), more(&tab)),
        (vec!["share", "play-classic", "practise", "more"], vec!["again", "watch"])
    );
    tab.play_game(2);
    assert_eq!(tab.button_ids()[0], "play-classic");
    tab.click("play-classic");
    assert_eq!((tab.state().variant(), tab.stage()), (variant("classic"), Stage::Countdown));
}

#[test]
fn a_duel_leads_with_its_next_move() {
    let mut tab = after("#mode=classic&by=Ann&beat=3&seed=42", 3);
    assert_eq!(tab.labels(), ["Rematch", "Tell Ann", "New game", "More"]);
    assert_eq!(more(&tab)[0], "practise");
    tab.click("rematch");
    tab.lose();
    assert_eq!(tab.labels()[0], "Send to Ann");
    tab.share();
    assert_eq!(tab.labels(), ["New game", "Drill these lights", "Send to Ann", "More"]);
}

#[test]
fn a_replay_or_a_game_quit_in_its_countdown_cannot_be_shared() {
    let mut viewer = Tab::open(&Tab::open("").play_game(1).replay_fragment().unwrap());
    viewer.start();
    viewer.wait_until(Stage::Over);
    assert_eq!(viewer.labels(), ["New game", "Drill these lights", "More"]);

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

#[test]
fn a_won_drill_leads_back_to_the_pace_that_it_came_from_and_a_lost_one_to_another_try() {
    for (fragment, back) in
        [("#mode=classic", "Back to Classic"), ("#mode=classic&pace=quick", "Back to Quick")]
    {
        let mut tab = after(fragment, 2);
        tab.click("practise");
        tab.lose();
        assert_eq!(tab.labels(), ["Try again", back, "Share", "More"]);
        tab.click("again");
        finish(&mut tab, 1);
        assert_eq!(tab.labels(), [back, "Try again", "Share", "More"]);
        assert_eq!(tab.result_view().headline, "You got it this time!");
    }
}

#[test]
fn outside_classic_the_dailys_button_is_quiet_unless_a_streak_is_at_stake() {
    let look = |tab: &Tab| ActionsView::of(tab.state()).daily.map(|it| (it.is_quiet, it.button.is_primary));
    assert_eq!(look(&Tab::open("#mode=classic")), Some((false, false)));
    let mut tab = after("#mode=daily", 1);
    tab.choose("leap");
    assert_eq!(look(&tab), Some((true, false)));
    tab.device.skip_days(1);
    tab.send(Event::Tick);
    assert_eq!(look(&tab), Some((false, true)));
}

#[test]
fn a_challenge_and_a_friends_daily_can_be_copied_and_stay_in_the_address_through_help() {
    let daily = after("#mode=daily", 2).share();
    for link in [challenger("Ann").share(), daily] {
        let mut tab = Tab::open_on(&Device::numbered(7), &link);
        tab.open_dialog(Dialog::Help);
        assert_eq!(tab.address(), link);
        tab.send(NavigationEvent::CloseDialog);
        assert_eq!((tab.address(), ActionsView::of(tab.state()).link_to_copy), (&*link, Some(link.clone())));
    }
    assert_eq!(ActionsView::of(Tab::open("#mode=daily").state()).link_to_copy, None);
}
