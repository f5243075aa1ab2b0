//! What a result says is so.

use super::support::*;
use crate::text::result;
use crate::views::result::words::{headline, notes};

const CHALLENGE: &str = "#mode=classic&by=Ann&beat=3&seed=42";

/// The headline, and then the notes.
fn words(finished: &GameResult) -> Vec<String> {
    speak("en");
    [headline(finished)].into_iter().chain(notes(finished)).collect()
}

#[test]
fn the_headline_compares_the_game_with_the_best() {
    let mut tab = Tab::open("");
    assert_eq!(words(&tab.play_game(0)), ["Have another go"]);
    assert_eq!(words(&tab.play_game(4)), ["A new best!"]);
    assert_eq!(words(&tab.play_game(4)), ["Equal to your longest"]);
    assert_eq!(words(&tab.play_game(2)), ["2 short of your longest"]);
    assert_eq!(words(&tab.play_game(1)), ["7 more to level 1"]);

    tab.start();
    tab.play(4);
    tab.wait_for_turn();
    tab.tap(tab.due());
    assert_eq!(words(&finish(&mut tab, 0)), ["A new best, on points!"]);
    assert_eq!(words(&tab.play_game(4)), ["Equal to your longest"]);
}

#[test]
fn a_first_game_sets_the_best_without_being_announced_as_one() {
    let mut tab = Tab::open("");
    let first = tab.play_game(3);
    assert_eq!(
        (words(&first), first.is_celebrated(), tab.best()),
        (vec!["5 more to level 1".into()], false, Some(6))
    );
    assert!(first.earns_certificate());

    tab.play_game(1);
    assert!(!GameResult::stored(tab.state().archive(), first.id).unwrap().is_new_best());
}

/// The headline of the last of these games, which are played `days_apart`.
fn headline_after(rounds: &[usize], days_apart: u64) -> String {
    let mut tab = Tab::open("");
    for &rounds in rounds {
        tab.device.skip_days(days_apart);
        tab.play_game(rounds);
    }
    words(&tab.result()).remove(0)
}

#[test]
fn a_game_far_from_the_best_is_compared_with_the_week_and_then_with_the_usual() {
    assert_eq!(headline_after(&[9, 1, 1, 1, 1, 1, 1, 4], 1), "Longest of your 7 this week");
    assert_eq!(headline_after(&[9, 1, 1, 1, 1, 1, 4, 4], 1), "Your longest is 9");
    assert_eq!(headline_after(&[9, 1, 1, 1, 1, 1, 1, 4], 2), "Your longest is 9");
    assert_eq!(headline_after(&[9, 2, 2, 2, 2, 2, 2, 2, 2, 4], 0), "Above your usual 2");
    assert_eq!(headline_after(&[9, 2, 2, 2, 2, 2, 2, 2, 2, 2], 0), "Your longest is 9");
}

#[test]
fn what_lies_ahead_is_the_next_level_or_a_nearer_goal_counted_in_lights() {
    for (fragment, rounds, headline) in [
        ("#mode=classic", 8, "6 more to level 2"),
        ("#mode=goal&to=10", 8, "2 more to win"),
        ("#mode=leap&add=3", 2, "4 more to level 1"),
        ("#mode=leap&add=3", 11, "Well played"),
    ] {
        assert_eq!(words(&Tab::open(fragment).play_game(rounds)), [headline]);
    }
}

#[test]
fn span_leads_with_its_mean_only_after_its_last_trial() {
    speak("en");
    let mut tab = Tab::playing("#mode=span", 0);
    tab.slip();
    tab.send(PlayEvent::Quit);
    assert_eq!((result::reached(&tab.result().summary), tab.score()), ("0 in a row".into(), 0));
    assert_eq!(result::reached(&tab.play_game(14).summary), "Mean span 16.5");
}

#[test]
fn a_game_that_was_not_strict_throughout_says_which_best_it_counts_for() {
    let mut tab = Tab::playing("#mode=encore", 1);
    tab.send(PlayEvent::ToggleStrict);
    let notes = words(&finish(&mut tab, 19));
    assert_eq!(notes, ["You won!", "Strict was off for a time, so this counts for the best without it."]);
}

#[test]
fn a_win_is_a_new_best_only_once() {
    let mut tab = Tab::open("#mode=goal&to=10");
    tab.play_game(1);
    tab.start();
    assert_eq!(words(&finish(&mut tab, 10)), ["You won. A new best!"]);
    tab.start();
    assert_eq!(words(&finish(&mut tab, 10)), ["You won!"]);
}

#[test]
fn an_assisted_game_claims_only_the_score_before_the_help() {
    let mut tab = Tab::playing("", 2);
    look_twice(&mut tab);
    assert_eq!(
        words(&finish(&mut tab, 4)),
        ["2 more to level 1", "Assisted after 2 in a row. Only the score until then can be a best."]
    );
}

#[test]
fn an_assisted_span_promises_no_best_and_no_repeat_of_the_lights() {
    speak("en");
    let mut tab = Tab::playing("#mode=span", 2);
    let costs = [(); 2].map(|()| {
        tab.wait_for_turn();
        tab.send(PlayEvent::Pause);
        tab.pause_note()
    });
    assert_eq!(costs[0], "The trial starts afresh, with new lights.");
    assert_eq!(costs[1], "If you resume, this test can set no best.");
    assert_eq!(words(&finish(&mut tab, 2))[1..], ["Assisted games set no best."]);
}

#[test]
fn a_pause_names_what_another_look_would_cost_this_game() {
    speak("en");
    for (fragment, cost) in [
        ("", "If you resume, only your score so far can be a best."),
        ("#mode=classic&beat=3&seed=42", "If you resume, only your score so far counts in the duel."),
        ("#mode=classic&seed=42", "The round starts again."),
    ] {
        let mut tab = Tab::playing(fragment, 1);
        look_twice(&mut tab);
        assert_eq!(tab.pause_note(), cost);
    }
}

#[test]
fn an_answer_that_was_quit_counts_with_its_score_until_then() {
    for (rounds, headline) in [(1, "Ann takes it, 2 to 1"), (3, "You beat Ann, 3 to 2")] {
        let mut tab = Tab::playing(CHALLENGE, rounds);
        tab.send(PlayEvent::Quit);
        assert_eq!(words(&tab.result()), [headline, "Rematch: you play new lights, for Ann to beat."]);
    }
}

#[test]
fn quitting_a_span_while_ahead_wins_no_more_than_missing_every_other_trial() {
    let challenge = "#mode=span&by=Ann&beat=7.00&seed=42";
    let (mut quitter, mut loser) = (Tab::playing(challenge, 5), Tab::playing(challenge, 5));
    assert_eq!(quitter.score(), 750);
    quitter.send(PlayEvent::Quit);
    while loser.wait_for_turn() {
        loser.slip();
    }
    loser.wait_until(Stage::Over);
    let words_of_quitter = words(&quitter.result());
    assert_eq!(words_of_quitter[0], words(&loser.result())[0]);
    assert!(words_of_quitter[0].starts_with("Ann takes it"));
    assert_eq!(words_of_quitter[1], "Trials that were left out or assisted count as misses.");

    let mut alone = Tab::playing("#mode=span", 5);
    alone.send(PlayEvent::Quit);
    assert_eq!(alone.result().challenge(), None);
}

#[test]
fn only_the_first_go_takes_a_point() {
    let mut tab = Tab::open(CHALLENGE);
    tab.play_game(1);
    tab.send(StartEvent::Retry);
    assert_eq!(
        words(&finish(&mut tab, 3)),
        ["You got 3, Ann got 2", "Only your first go counts in the duel."]
    );
}

#[test]
fn lights_that_could_be_known_say_why_they_set_no_best() {
    let linked = Tab::open("#mode=classic&seed=42").play_game(2);
    assert_eq!(words(&linked), ["6 more to level 1", "A link chose these lights, so they set no best."]);

    let mut tab = Tab::open("#mode=daily");
    assert_eq!(words(&tab.play_game(2)), ["6 more to level 1"]);
    assert_eq!(words(&tab.play_game(3)), ["5 more to level 1", "Only the day’s first go counts."]);
}

#[test]
fn a_daily_keeps_the_number_of_the_day_that_it_began() {
    speak("en");
    let mut tab = Tab::playing("#mode=daily", 2);
    tab.device.skip_days(1);
    let day = finish(&mut tab, 0).summary.day;
    assert_eq!([day, tab.device.today()].map(result::daily_title), ["Daily #1", "Daily #2"]);
    assert_eq!(result::daily_title(day.pred_opt().unwrap()), "Daily, 24/12/2026");
}

#[test]
fn a_partys_replay_names_the_same_winner() {
    let mut tab = Tab::open("#mode=party");
    tab.seat_guests(&["Ann", "Bob"]);
    tab.start();
    tab.slip();
    let won = finish(&mut tab, 1);
    assert_eq!(words(&won), ["Bob wins!"]);

    let mut friend = Tab::playing(&won.replay_fragment().unwrap(), 0);
    friend.wait_until(Stage::Over);
    assert_eq!(words(&friend.result()), ["Bob wins!", "That was a replay. It changed no score."]);
}

#[test]
fn a_party_that_nobody_survives_is_a_draw() {
    assert_eq!(words(&Tab::open("#mode=party").play_game(2)), ["A draw: Player 1, Player 2"]);
}

#[test]
fn a_party_that_was_quit_has_no_ranking_and_its_best_window_shows_the_leader() {
    let mut tab = Tab::playing("#mode=party", 3);
    assert_eq!(tab.board().best, "02");
    tab.send(PlayEvent::Quit);
    assert_eq!((words(&tab.result()), tab.result().ranking()), (vec!["Game over".into()], &[][..]));
}

#[test]
fn rewinds_sequence_is_said_to_be_backwards() {
    speak("en");
    for (twist, opening) in [("rewind", "The sequence, backwards: "), ("bounce", "The sequence: ")] {
        let mut tab = Tab::open(&format!("#mode=twist&twist={twist}"));
        tab.play_game(2);
        let words = tab.result_view().comparison.unwrap().in_words;
        assert!(words.starts_with(opening) && words.ends_with(". The slip was at light 1."), "{words}");
    }
}

#[test]
fn a_result_that_is_not_saved_says_so() {
    let unsaved = GameResult { is_saved: false, ..Tab::open("").play_game(2) };
    assert_eq!(words(&unsaved), ["6 more to level 1", "This result could not be saved yet."]);
}
