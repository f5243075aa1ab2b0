//! One ranked attempt a day.

use super::person::*;

const DAILY: &str = "#mode=daily";

#[test]
fn it_opens_on_todays_ranked_result_even_after_practice() {
    let mut tab = Tab::open(DAILY);
    let ranked = tab.play_game(2);
    assert!(ranked.shareable_seed().is_none() && !ranked.link().to_send().contains("seed"));
    let practice = tab.play_game(4);
    assert_eq!((practice.standing, practice.link().to_send()), (Standing::Unranked, DAILY.to_owned()));
    tab.reload();
    assert_eq!((tab.result().id, tab.result().origin), (ranked.id, Origin::Stored));
    assert!(!tab.result().is_celebrated());
    tab.choose("classic");
    tab.choose("daily");
    assert_eq!(tab.result().details.unwrap().paces.len(), 2);
}

#[test]
fn quitting_in_the_countdown_does_not_spend_the_attempt() {
    let mut tab = Tab::playing(DAILY, 0);
    tab.send(PlayEvent::Quit);
    assert!(!tab.result().was_played());
    assert_eq!(tab.play_game(1).standing, Standing::NewBest);
}

#[test]
fn the_streak_holds_until_a_whole_day_is_missed() {
    let mut tab = Tab::open(DAILY);
    for (days, streak) in [(0, 1), (1, 2), (1, 3), (2, 1)] {
        tab.device.skip_days(days);
        tab.send(Event::Tick);
        assert!(!tab.has_result());
        tab.play_game(1);
        assert_eq!(tab.state().cache.dailies.streak, streak);
    }
}

#[test]
fn a_press_meant_for_practice_does_not_spend_the_new_days_attempt() {
    for event in [StartEvent::Start, StartEvent::Proceed, StartEvent::PlayAgain] {
        let mut tab = Tab::open(DAILY);
        tab.play_game(1);
        tab.device.skip_days(1);
        tab.send(event);
        assert_eq!((tab.stage(), tab.state().cache.dailies.attempt), (Stage::Idle, None));
        assert!(tab.play_game(2).is_new_best());
    }
}

#[test]
fn the_day_turns_over_under_a_replay() {
    let mut tab = Tab::open(DAILY);
    tab.play_game(1);
    tab.send(OpenEvent::ReplayResult);
    tab.device.skip_days(1);
    tab.wait(1_000);
    assert!(tab.state().is_watching());
    tab.send(PlayEvent::Quit);
    assert_eq!((tab.stage(), tab.has_result()), (Stage::Idle, false));
}

#[test]
fn a_game_played_across_midnight_carries_on_whatever_another_tab_shows() {
    let mut tab = Tab::playing(DAILY, 1);
    let (mut other, began) = (Tab::open_on(&tab.device, DAILY), tab.device.today());
    tab.play(1);
    other.receive_storage_events();
    tab.device.skip_days(1);
    other.send(Event::Tick);
    assert_eq!(other.stage(), Stage::Idle);
    tab.receive_storage_events();
    tab.play(1);
    assert_eq!((tab.score(), tab.state().day()), (6, began));
    tab.lose();
    assert_eq!((tab.result().summary.day, tab.state().cache.dailies.attempt), (began, None));
}

#[test]
fn an_earlier_unfinished_game_ends_when_the_daily_is_next_opened() {
    let mut tab = Tab::playing(DAILY, 2);
    let day = tab.device.today();
    tab.choose("classic");
    tab.device.skip_days(3);
    tab.reload();
    assert_eq!((tab.state().paused_variants(), tab.stored_scores()), (vec![], vec![]));
    tab.choose("daily");
    assert_eq!((tab.stage(), tab.stored_scores()), (Stage::Idle, vec![3]));
    assert_eq!(tab.state().notices(), [Notice::DailyEnded { day, longest: 2 }]);
    assert!(tab.state().cache.dailies.week.contains(&(day, Some(2))));
    assert!(tab.play_game(3).is_new_best());
}

#[test]
fn of_two_attempts_begun_in_two_tabs_only_the_first_can_be_the_best() {
    let mut first = Tab::open(DAILY);
    let mut second = Tab::open_on(&first.device, DAILY);
    first.play_game(1);
    second.start();
    second.receive_storage_events();
    second.play(2);
    assert_eq!((second.best(), second.state().highlight()), (Some(1), None));
}

#[test]
fn opening_it_during_the_endings_flashes_shows_the_result() {
    let mut tab = Tab::playing(DAILY, 2);
    tab.slip();
    tab.follow("");
    assert_eq!((tab.result().summary.score, tab.best()), (Score(3), Some(3)));
}

#[test]
fn the_picker_does_not_promise_to_resume_yesterdays_daily_from_the_board() {
    let device = Device::numbered(1);
    let mut tab = Tab::open_on(&device, "#mode=daily");
    tab.start();
    tab.play(1);
    tab.send(PlayEvent::Pause);
    assert_eq!(tab.state().paused_variants(), [variant("daily")]);
    device.skip_days(1);
    tab.send(Event::Tick);
    assert_eq!(tab.state().paused_variants(), []);
}

#[test]
fn midnight_closes_the_share_sheet_of_the_result_that_it_takes_away() {
    let device = Device::numbered(1);
    let mut tab = Tab::open_on(&device, "#mode=daily");
    tab.play_game(1);
    tab.send(NavigationEvent::OpenDialog(Dialog::ShareResult));
    device.skip_days(1);
    tab.send(Event::Tick);
    assert_eq!(tab.state().dialog(), None);
}

#[test]
fn one_that_runs_out_of_time_with_no_pad_pressed_is_not_stored_and_the_next_is_the_first() {
    let mut tab = Tab::playing(DAILY, 0);
    tab.wait_until(Stage::Over);
    assert!(!tab.result().was_played() && !tab.result().is_days_attempt);
    assert_eq!((tab.device.storage.games(), tab.state().cache.dailies.streak), (vec![], 0));
    assert!(tab.play_game(1).is_days_attempt);
}

#[test]
fn one_wrong_pad_spends_the_attempt() {
    let mut tab = Tab::open(DAILY);
    assert!(tab.play_game(0).is_days_attempt);
    assert!(!tab.play_game(1).is_days_attempt);
}

#[test]
fn an_earlier_one_with_no_pad_pressed_goes_without_a_word() {
    let mut tab = Tab::playing(DAILY, 0);
    tab.wait_for_turn();
    tab.device.skip_days(1);
    tab.reload();
    assert_eq!((tab.device.storage.games(), tab.state().notices()), (vec![], vec![]));
}
