//! Pausing, the second look, and quitting.

use super::driver::*;
use crate::game::*;

/// Returns what the pause screen said that resuming would cost.
fn take_a_break(table: &mut Table) -> SecondLook {
    assert!(table.apply(Input::Pause));
    let Prompt::Paused(cost) = table.view().prompt else { panic!("{:?}", table.view().prompt) };
    table.wait(5_000);
    assert!(table.apply(Input::Resume));
    cost
}

#[test]
fn ten_minutes_paused_are_silent_and_lose_nothing() {
    for variant in every_variant() {
        for millis in [0, 2_900, 3_100, 4_500] {
            let mut table = Table::start(&variant.key(), 1);
            table.wait(millis);
            table.apply(Input::Pause);
            table.wait(600_000);
            assert!(table.is_still() && !table.tap(Pad::Red));
            assert_eq!((table.view().stage, table.game().slip()), (Stage::Paused, None));
        }
    }
}

#[test]
fn resume_counts_down_and_shows_the_round_from_its_start() {
    let mut table = Table::start("classic", 1);
    table.rounds(2);
    let sequence = table.watch();
    table.tap(sequence[0]);
    take_a_break(&mut table);
    assert_eq!(table.view().prompt, Prompt::Countdown(3));
    assert_eq!(table.until(Stage::Showing), 3_000);
    assert_eq!((table.watch(), table.view().answered, table.view().round), (sequence, 0, 3));
}

#[test]
fn no_press_scores_twice() {
    let mut table = Table::start("classic", 1);
    table.rounds(2);
    for _ in 0..3 {
        let sequence = table.watch();
        table.tap(sequence[0]);
        table.tap(sequence[1]);
        assert_eq!(table.view().score, Score(5));
        take_a_break(&mut table);
    }
    table.rounds(1);
    assert_eq!(table.view().score, Score(6));
}

#[test]
fn one_second_look_is_free_and_after_the_next_only_the_score_until_then_ranks() {
    let mut table = Table::start("classic", 1);
    table.rounds(1);
    table.until(Stage::Showing);
    assert_eq!(take_a_break(&mut table), SecondLook::Free);
    table.rounds(2);
    assert!(!table.game().assisted());
    table.watch();
    assert_eq!(take_a_break(&mut table), SecondLook::Assisted);
    table.rounds(2);
    let game = table.game();
    assert_eq!((game.assisted(), game.score(), game.ranked_score()), (true, Score(15), Some(Score(6))));
}

#[test]
fn pausing_between_rounds_or_in_a_countdown_is_always_free() {
    let mut table = Table::start("classic", 1);
    for round in 1..=4 {
        assert_eq!(take_a_break(&mut table), SecondLook::NotNeeded);
        assert_eq!(take_a_break(&mut table), SecondLook::NotNeeded);
        assert_eq!(table.watch().len(), round);
        table.rounds(1);
    }
    assert_eq!((table.game().assisted(), table.game().ranked_score()), (false, Some(Score(10))));
}

#[test]
fn a_pause_never_undoes_a_miss() {
    for key in ["classic", "encore-1", "party-3-1-0", "1978-3-1", "span"] {
        for millis in [0, 1_499, 1_500, 2_499] {
            let mut table = Table::start(key, 1);
            table.rounds(2);
            table.slip();
            table.wait(millis);
            let mut unbroken = table.clone();
            table.apply(Input::Pause);
            table.apply(Input::Resume);
            let sequel = |table: &mut Table| {
                let sequence = table.game().outcome().is_none().then(|| table.watch());
                let game = table.game();
                (sequence, game.outcome(), game.seats().clone(), game.in_play(), game.trials().to_vec())
            };
            assert_eq!(sequel(&mut table), sequel(&mut unbroken), "{key} after {millis}");
        }
    }
}

#[test]
fn a_pause_in_the_finish_show_keeps_the_win() {
    let mut table = Table::start("goal-10", 1);
    table.rounds(10);
    table.wait(900);
    table.apply(Input::Pause);
    assert_eq!(table.view().prompt, Prompt::Finished(Outcome::Won));
    assert!(table.is_still());
}

#[test]
fn quitting_ends_the_game_with_the_score_so_far_and_needs_no_second_look() {
    let mut table = Table::start("classic", 1);
    table.rounds(2);
    table.watch();
    take_a_break(&mut table);
    table.watch();
    table.tap(table.due());
    table.apply(Input::Pause);
    assert!(table.apply(Input::Quit));
    assert_eq!((table.view().stage, table.view().prompt), (Stage::Over, Prompt::Finished(Outcome::Ended)));
    assert_eq!((table.game().assisted(), table.game().ranked_score()), (false, Some(Score(4))));
}

#[test]
fn a_saved_game_comes_back_paused_and_plays_on_in_every_mode() {
    for variant in every_variant() {
        let mut table = Table::start(&variant.key(), 6);
        // A Practice task with a goal may be won in its first round.
        let is_short = variant.mode() == Mode::Practice && variant.rules().goal.is_some();
        table.rounds(if is_short { 0 } else { 2 });
        table.watch();
        let mut reloaded = Table::open("classic");
        reloaded.with(|console| console.restore(table.record())).unwrap();
        assert_eq!((reloaded.view().stage, reloaded.console.variant()), (Stage::Paused, variant));
        table.apply(Input::Pause);
        for table in [&mut table, &mut reloaded] {
            table.apply(Input::Resume);
            table.rounds(1);
        }
        assert_eq!(reloaded.record(), table.record());
        assert_eq!(reloaded.view().score, table.view().score);
    }
}
