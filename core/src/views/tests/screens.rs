//! The header, the first screen, the pause screen and the result say only what is true and needed.

use super::support::*;

const CHALLENGE: &str = "#mode=classic&by=Ann&beat=3&seed=42";

fn drill() -> Tab {
    let mut tab = Tab::open("");
    tab.play_game(4);
    tab.click("practise");
    tab
}

#[test]
fn the_header_names_quick_a_twist_a_named_task_and_a_drill() {
    let name = |tab: &Tab| HeaderView::of(tab.state()).picker.label;
    assert_eq!(name(&Tab::playing("", 1)), "Classic");
    assert_eq!(name(&Tab::playing("#mode=classic&pace=quick", 1)), "Quick (faster)");
    assert_eq!(name(&Tab::open("#mode=twist&twist=ear")), "Twist · By ear");
    assert_eq!(name(&Tab::open("#mode=practice")), "No pressure");
    assert_eq!(name(&Tab::open("#mode=practice&from=7")), "Practice");
    assert_eq!(name(&drill()), "Drill");
}

#[test]
fn an_owed_move_shows_on_every_screen_but_a_running_games() {
    let has_dot = |tab: &Tab| HeaderView::of(tab.state()).has_owed_move;
    let mut tab = owing_a_move();
    assert!(!has_dot(&tab) && tab.button("rematch").is_some());
    tab.choose("daily");
    assert!(has_dot(&tab));
    tab.start();
    assert!(!has_dot(&tab));
    tab.send(PlayEvent::Pause);
    assert!(has_dot(&tab));
    tab.lose();
    assert!(has_dot(&tab));
    tab.open_dialog(Dialog::Modes);
    tab.click("picker-duels");
    assert_eq!(tab.button_ids(), ["duel-action", "remove-duel"]);
}

#[test]
fn paused_has_resume_and_quit_and_in_a_drill_back() {
    for (mut tab, buttons) in
        [(Tab::playing("", 1), vec!["resume", "quit"]), (drill(), vec!["resume", "back", "quit"])]
    {
        tab.send(PlayEvent::Pause);
        assert_eq!(tab.button_ids(), buttons);
    }
}

#[test]
fn the_hub_resumes_a_paused_game_even_where_start_would_restart_it() {
    for fragment in ["", "#mode=encore"] {
        let mut tab = Tab::playing(fragment, 2);
        tab.send(PlayEvent::Pause);
        let (board, game) = (tab.board(), tab.unfinished_game());
        assert_eq!((board.icon, board.start), (Some(HubIcon::Resume), StartState::Ready));
        tab.send(board.hub_event);
        assert_eq!((tab.stage() == Stage::Paused, tab.unfinished_game()), (false, game));
    }
}

#[test]
fn a_pause_mentions_a_cost_only_when_there_is_one() {
    let mut tab = Tab::playing("", 0);
    tab.send(PlayEvent::Pause);
    assert_eq!(tab.pause_note(), "");
    tab.wait_for_turn();
    tab.send(PlayEvent::Pause);
    assert_eq!(tab.pause_note(), "The round starts again.");
}

#[test]
fn points_are_explained_where_they_differ_from_the_length() {
    for (fragment, rounds, small_print) in
        [("", 1, ""), ("", 9, "45 points"), ("#mode=leap&add=3", 2, "2 rounds"), ("#mode=goal", 3, "")]
    {
        let mut tab = Tab::open(fragment);
        tab.play_game(rounds);
        let Lead::Number(number) = tab.result_view().lead else { panic!("{fragment} leads with a number") };
        assert_eq!(number.small_print, small_print, "{fragment}");
    }
}

#[test]
fn the_dailys_button_is_lit_while_a_streak_waits_for_todays_game() {
    let is_lit = |tab: &mut Tab| {
        tab.choose("classic");
        tab.button("open-daily").unwrap().is_primary
    };
    let mut tab = Tab::open("");
    assert!(!is_lit(&mut tab));
    tab.click("open-daily");
    tab.play_game(1);
    assert!(!is_lit(&mut tab));
    tab.device.skip_days(1);
    assert!(is_lit(&mut tab));
    tab.device.skip_days(1);
    assert!(!is_lit(&mut tab));
}

#[test]
fn neither_the_daily_nor_a_challenge_has_a_daily_button() {
    assert_eq!(Tab::open("#mode=daily").button_ids(), [""; 0]);
    assert_eq!(Tab::open(CHALLENGE).button_ids(), ["accept"]);
}

#[test]
fn the_dailys_result_leads_with_the_place_among_friends_and_hides_the_sequence() {
    let mut tab = Tab::open("#mode=daily");
    tab.play_game(0);
    assert_eq!(tab.result_view().headline, "Have another go");
    tab.device.skip_days(1);
    tab.reload();
    tab.play_game(3);
    assert_eq!((&*tab.result_view().headline, tab.result_view().comparison), ("A new best!", None));

    let mut friend = Tab::of("Ann", 1);
    friend.device.skip_days(1);
    friend.follow("#mode=daily");
    friend.play_game(1);
    tab.follow(&friend.share());
    assert_eq!(tab.result_view().headline, "First of 2 today");
}

#[test]
fn a_drill_shows_its_length() {
    let mut tab = drill();
    tab.wait_for_turn();
    let play = tab.play_view();
    assert_eq!((&*play.unit, play.count), ("Length", 5));
}

#[test]
fn leaps_first_screen_says_how_many_lights_are_added_and_whether_it_is_timed() {
    assert_eq!(Tab::open("#mode=leap").intro().hint, "1 new light each round · no time limit");
    assert_eq!(Tab::open("#mode=leap&timer=1").intro().hint, "1 new light each round · timed");
    assert_eq!(Tab::open("#mode=leap&add=3").intro().hint, "3 new lights each round · no time limit");
    assert_eq!(
        Tab::open("#mode=party&timer=1").intro().hint,
        "2 to 4 players take turns on this device · timed"
    );
}

#[test]
fn a_span_with_no_trial_right_shows_0_everywhere() {
    let mut tab = Tab::open("#mode=span");
    tab.play_game(0);
    let (board, scores) = (tab.board(), tab.scores());
    assert_eq!([board.score, board.best], ["0.00", "0.00"]);
    assert!(!format!("{scores:?} {:?} {:?}", tab.result_view(), tab.shared_message().text).contains("0.5"));
}

#[test]
fn encores_strict_lamp_is_dark_while_the_power_is_off() {
    let is_lit = |tab: &Tab| matches!(tab.play_view().plate, Some(PlateView::Encore(it)) if it.is_strict_lit);
    let mut tab = Tab::open("#mode=encore&strict=1");
    assert!(!is_lit(&tab));
    tab.send(PlayEvent::TogglePower);
    assert!(is_lit(&tab));
}

#[test]
fn the_spoken_colours_are_offered_again_after_a_game_until_they_are_on() {
    let offer = |tab: &Tab| AppView::of(tab.state()).speech_offer;
    let mut tab = Tab::playing("", 0);
    assert_eq!(offer(&tab), None);
    tab.lose();
    assert!(offer(&tab).is_some());
    tab.reload();
    tab.send(offer(&tab).unwrap().event);
    assert_eq!((offer(&tab), tab.state().player().aids.spoken), (None, true));
}

#[test]
fn the_track_runs_to_the_next_level_that_the_mode_can_reach() {
    let levels = |fragment, rounds| Tab::open(fragment).play_game(rounds).levels();
    assert_eq!(levels("", 2), [8, 14]);
    assert_eq!(levels("#mode=leap&add=3", 6), [8, 14, 20]);
    assert_eq!(levels("#mode=goal&to=10", 9), [8]);
    for fragment in ["#mode=span", "#mode=party", "#mode=practice&to=5"] {
        assert_eq!(levels(fragment, 1), [0; 0], "{fragment}");
    }
}

#[test]
fn a_stored_result_is_on_the_board_as_it_was_when_it_ended() {
    let mut tab = Tab::open("#mode=daily");
    tab.play_game(2);
    let ended = BoardView { is_celebrating: false, ..tab.board() };
    tab.reload();
    assert_eq!((ended.stage, &*ended.score), (Stage::Over, "03"));
    assert_eq!(tab.board(), ended);
}

#[test]
fn a_result_is_announced_as_sentences() {
    let mut tab = Tab::open("");
    tab.play_game(1);
    tab.play_game(2);
    assert_eq!(AppView::of(tab.state()).announcement.unwrap(), "2 in a row. A new best! Wrong pad");
    speak("ja");
    assert_eq!(AppView::of(tab.state()).announcement.unwrap(), "2連続。ベスト更新！押し間違い");
}

#[test]
fn a_right_to_left_name_is_isolated_in_english() {
    let mut tab = Tab::open("#mode=classic&by=%D7%A9%D7%A8%D7%94&beat=2&seed=42");
    tab.play_game(5);
    assert_eq!(tab.result_view().headline, "You beat \u{2068}שרה\u{2069}, 5 to 1");
}

#[test]
fn a_visit_that_opens_on_the_dailys_result_or_on_a_paused_game_shows_the_owed_move() {
    let ways: [(Action, Screen); 2] =
        [(Tab::lose, Screen::Result), (|tab| tab.send(PlayEvent::Pause), Screen::Paused)];
    for (leave, screen) in ways {
        let mut tab = owing_a_move();
        tab.choose("daily");
        tab.start();
        tab.play(1);
        leave(&mut tab);
        let visit = Tab::open_on(&tab.device, "");
        let header = HeaderView::of(visit.state());
        assert_eq!(Screen::of(visit.state()), screen);
        assert_eq!((header.has_owed_move, &*header.details), (true, " · Your move"));
    }
}

#[test]
fn a_task_that_was_won_has_next_on_its_first_screen_and_it_asks_for_more_than_was_reached() {
    let mut tab = Tab::open("#mode=practice&add=4&to=6");
    assert_eq!(tab.button("next"), None);
    let reached = tab.win_game().summary.longest as usize;
    let on_result = tab.button("next").unwrap().label;
    tab.reload();
    assert_eq!(tab.button("next").unwrap().label, on_result);
    tab.click("next");
    let goal = tab.state().rules().goal.unwrap();
    assert!(reached == 9 && goal > reached && on_result == format!("Next: {goal} in a row"), "{on_result}");
}

#[test]
fn a_set_tasks_first_screen_says_so_to_each_player_until_another_task_is_chosen() {
    const NOTE: &str = "A set task: everybody gets the same lights.";
    let mut tab = Tab::open("#mode=practice&to=3&seed=7");
    assert_eq!(tab.intro().note.unwrap(), NOTE);
    tab.win_game();
    tab.add_player("Kit");
    assert_eq!((&*tab.intro().note.unwrap(), tab.button("next")), (NOTE, None));
    tab.choose("practice");
    assert_eq!(tab.intro().note, None);
}
