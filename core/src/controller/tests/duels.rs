//! Playing a duel: no button, reload or tab loses a move or restarts a tally.

use super::duellist::*;
use super::person::*;
use crate::records::NoPoint;

const CHALLENGE: &str = "#mode=classic&by=Ann&tally=1-1&last=3-2&beat=3&seed=42";

/// Plays `rounds` of the game that has just been started and loses, with a reload at every step.
fn finish_with_reloads(tab: &mut Tab, rounds: usize) {
    for _ in 0..rounds {
        tab.reload();
        tab.play(1);
    }
    tab.reload();
    tab.lose();
    tab.reload();
}

#[test]
fn a_duel_of_three_moves_survives_a_reload_at_every_step() {
    let (mut ann, mut bob) = (Tab::of("Ann", 1), Tab::of("Bob", 2));
    ann.play_game(2);
    let mut link = ann.share();
    for (is_bobs, answer, arrived, answered) in [
        (true, 3, None, "Ann 1-0"),
        (false, 4, Some("Bob 0-1 answer"), "Bob 1-1"),
        (true, 2, Some("Ann 1-1 answer"), "Ann 1-1"),
    ] {
        let tab = if is_bobs { &mut bob } else { &mut ann };
        tab.follow(&link);
        tab.reload();
        assert_eq!(tab.rows(), Vec::from_iter(arrived));
        tab.start();
        finish_with_reloads(tab, answer);
        assert_eq!(tab.rows(), [format!("{answered} rematch")]);
        tab.send(StartEvent::Accept);
        finish_with_reloads(tab, 2);
        assert_eq!(tab.rows(), [format!("{answered} send")]);
        link = tab.share();
        assert_eq!(tab.rows(), [format!("{answered} sent")]);
    }
    assert!(
        link.contains("&move=4&") && link.contains("&for=Ann&by=Bob&tally=1-1&last=3-3&beat=3&seed="),
        "{link}"
    );
}

#[test]
fn on_an_answers_result_start_and_enter_are_the_rematch() {
    for event in [StartEvent::Start, StartEvent::Proceed, StartEvent::Accept] {
        let mut tab = Tab::open(CHALLENGE);
        tab.play_game(3);
        tab.send(event);
        let part = tab.state().duel_game().unwrap();
        assert_eq!((part.answers, part.tally.points), (None, [Score(2), Score(1)]));
        tab.play(1);
        tab.lose();
        assert!(tab.share().contains("&tally=2-1&last=6-3&beat=1&"));
    }
}

#[test]
fn a_game_outside_the_duel_leaves_it_waiting() {
    for (games, row) in [(1, "Ann 2-1 rematch"), (2, "Ann 2-1 send")] {
        for event in [StartEvent::PlayAgain, StartEvent::Practise] {
            let mut tab = Tab::open(CHALLENGE);
            let last = (0..games).map(|_| tab.play_game(3).id).last();
            tab.send(event);
            tab.lose();
            tab.choose("span");
            assert_eq!(tab.rows(), [row]);
            tab.send(OpenEvent::Duel(tab.duels()[0].local_id));
            assert_eq!(Some(tab.result().id), last);
        }
    }
}

#[test]
fn only_the_first_answer_takes_a_point() {
    let mut tab = Tab::open(CHALLENGE);
    tab.play_game(1);
    tab.send(StartEvent::Retry);
    tab.play(3);
    tab.lose();
    assert!(tab.duel_result().is_repeat && !tab.result().is_celebrated());
    assert_eq!(tab.rows(), ["Ann 1-2 rematch"]);
    assert_eq!(tab.share(), "#mode=classic");
}

#[test]
fn the_first_finished_rematch_is_the_move() {
    let mut tab = Tab::open(CHALLENGE);
    tab.play_game(3);
    let rematch = tab.play_game(1).id;
    for event in [StartEvent::Start, StartEvent::Accept, StartEvent::Retry] {
        tab.choose("goal-10");
        tab.follow(CHALLENGE);
        assert_eq!(tab.result().id, rematch);
        tab.send(event);
        tab.play(4);
        tab.lose();
        assert!(matches!(tab.duels()[0].state, DuelState::Send(unsent) if unsent.score == Score(1)));
    }
}

#[test]
fn two_tabs_that_play_one_move_at_once_give_one_point() {
    let mut first = Tab::of("Ann", 1);
    first.play_game(2);
    let reply = Tab::of("Bob", 2).reply_to(&first.share(), [3, 2]);
    first.follow(&reply);
    let mut second = Tab::open_on(&first.device, &reply);
    second.start();
    first.play_game(1);
    second.receive_storage_events();
    assert!(second.play_game(4).duel.unwrap().is_repeat);
    assert_eq!(second.rows(), ["Bob 0-2 rematch"]);
}

#[test]
fn a_tab_takes_over_the_answer_that_another_has_begun() {
    let mut first = Tab::open(CHALLENGE);
    let mut second = Tab::open_on(&first.device, CHALLENGE);
    first.start();
    first.play(2);
    second.receive_storage_events();
    second.start();
    second.assert_paused_at(3);
}

#[test]
fn each_tab_comes_back_to_its_own_duel() {
    let mut first = Tab::open(CHALLENGE);
    let mut second = Tab::open_on(&first.device, "#mode=classic&by=Raj&beat=3&seed=42");
    for tab in [&mut first, &mut second] {
        tab.play_game(3);
        tab.start();
        tab.play(1);
    }
    for (tab, rival) in [(&mut first, "&for=Ann&"), (&mut second, "&for=Raj&")] {
        finish_with_reloads(tab, 1);
        assert!(tab.share().contains(rival));
    }
    first.reload();
    assert!(first.share().contains("&for=Ann&"));
    first.follow("#mode=classic");
    assert!(!first.has_result());
}

#[test]
fn opening_the_link_again_brings_back_an_unfinished_attempt() {
    let mut tab = Tab::playing(CHALLENGE, 2);
    tab.choose("goal-10");
    tab.follow(CHALLENGE);
    tab.assert_paused_at(3);
    assert_eq!(tab.state().duel_game().unwrap().answers.unwrap().score, Score(3));
}

#[test]
fn a_game_that_is_quit_in_its_countdown_can_still_be_played() {
    let mut tab = Tab::open(CHALLENGE);
    for row in ["Ann 2-1 rematch", "Ann 2-1 send"] {
        tab.start();
        tab.send(PlayEvent::Quit);
        tab.play_game(3);
        assert_eq!(tab.rows(), [row]);
    }
}

#[test]
fn if_either_game_was_assisted_throughout_both_are_told_and_nobody_takes_the_point() {
    for is_anns in [true, false] {
        let (mut ann, mut bob) = (Tab::of("Ann", 1), Tab::of("Bob", 2));
        bob.play_game(1);
        ann.follow(&bob.share());
        ann.play_game(1);
        (if is_anns { &mut ann } else { &mut bob }).set_slow(true);
        assert_eq!(ann.play_game(3).duel.unwrap().part.no_point.is_some(), is_anns);
        bob.follow(&ann.share());
        assert_eq!(bob.play_game(1).duel.unwrap().part.no_point, Some(NoPoint::Assisted));
        ann.follow(&bob.share());
        assert_eq!(ann.duels()[0].tally.no_point, Some(NoPoint::Assisted));
        assert_eq!([ann.rows(), bob.rows()], [["Bob 0-0 answered"], ["Ann 0-0 rematch"]]);
    }
}

#[test]
fn a_rematch_below_an_answer_is_no_new_best() {
    for (rounds, is_best) in [(2, false), (5, true)] {
        let mut tab = Tab::open(CHALLENGE);
        tab.play_game(4);
        assert_eq!(tab.play_game(rounds).is_new_best(), is_best);
    }
}

#[test]
fn in_encore_the_switch_and_start_end_a_duels_game_on_its_result() {
    for event in [Event::from(PlayEvent::TogglePower), StartEvent::Start.into()] {
        let mut tab = Tab::open("#mode=encore&by=Ann&beat=1&seed=42");
        tab.send(StartEvent::Accept);
        tab.play(1);
        assert!(!tab.state().has_passed_rival());
        tab.play(1);
        assert!(tab.state().has_passed_rival());
        tab.send(event);
        assert!(tab.duel_result().takes_the_point());
    }
}

#[test]
fn a_shared_or_invented_sequence_offers_no_duel() {
    for fragment in ["#mode=party", "#mode=1978&game=2", "#mode=1978&game=3"] {
        let mut tab = Tab::open(&format!("{fragment}&by=Ann&beat=1&seed=42"));
        tab.play_game(2);
        assert!(tab.duels().is_empty() && !tab.share().contains("seed"), "{fragment}");
    }
}

#[test]
fn in_span_no_rival_is_passed_before_the_end() {
    let mut tab = Tab::open("#mode=span&by=Ann&beat=1.00&seed=42");
    tab.start();
    tab.play(2);
    assert!(tab.state().view().score > Score(100) && !tab.state().has_passed_rival());
}

#[test]
fn strict_stays_as_the_challenge_set_it() {
    let mut tab = Tab::open("#mode=encore&strict=1&by=Ann&beat=9&seed=42");
    tab.send(PlayEvent::TogglePower);
    tab.send(PlayEvent::ToggleStrict);
    tab.start();
    tab.play(1);
    assert!(tab.state().rules().is_strict());
    tab.send(PlayEvent::ToggleStrict);
    assert!(tab.state().rules().is_strict());
}

#[test]
fn an_answer_still_takes_its_point_after_the_rematch() {
    let mut tab = Tab::open(CHALLENGE);
    let answer = tab.play_game(3);
    tab.play_game(1);
    assert!(tab.state().records().duel_result(answer.id, &answer.summary).unwrap().takes_the_point());
}

#[test]
fn an_answer_that_is_quit_counts_with_its_score_until_then() {
    for (rounds, row) in [(1, "Ann 1-2 rematch"), (3, "Ann 2-1 rematch")] {
        let mut tab = Tab::playing(CHALLENGE, rounds);
        tab.send(PlayEvent::Quit);
        assert_eq!(tab.rows(), [row]);
    }
}

#[test]
fn an_answer_that_becomes_assisted_counts_with_its_score_until_then() {
    for (rounds, row) in [(1, "Ann 1-2 rematch"), (3, "Ann 2-1 rematch")] {
        let mut tab = Tab::playing(CHALLENGE, rounds);
        tab.send(NavigationEvent::OpenDialog(Dialog::Settings));
        tab.set_slow(true);
        tab.play(3);
        tab.lose();
        assert_eq!((tab.rows(), tab.duel_result().part.no_point), (vec![row.into()], None));
    }
}

#[test]
fn a_retry_a_drill_or_a_second_attempt_at_a_link_is_never_a_challenge() {
    const SEEDED: &str = "#mode=classic&seed=42";
    let ways: [fn(&mut Tab); 4] = [
        |tab| tab.send(StartEvent::Retry),
        |tab| tab.send(StartEvent::Practise),
        |tab| tab.follow(SEEDED),
        |tab| {
            let own = tab.share();
            tab.follow(&own);
        },
    ];
    for (index, play_again) in ways.into_iter().enumerate() {
        let mut tab = Tab::open(SEEDED);
        assert!(tab.play_game(2).challenge().is_some());
        play_again(&mut tab);
        assert!(tab.play_game(4).summary.repeat && !tab.share().contains("beat"), "way {index}");
    }

    let mut tab = Tab::playing(SEEDED, 3);
    tab.follow(SEEDED);
    assert_eq!(tab.play_game(4).challenge(), None, "the first attempt is only paused");
}

#[test]
fn removing_a_duel_in_mid_game_takes_its_link_off_the_board_and_keeps_the_game() {
    let mut tab = Tab::playing(CHALLENGE, 2);
    tab.send(DuelEvent::Remove(tab.duels()[0].local_id));
    assert_eq!(tab.address(), "#mode=classic");
    tab.reload();
    tab.assert_paused_at(3);
}
