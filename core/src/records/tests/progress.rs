//! The trend of lengths reached, and the observation on where slips fall.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::statistics::progress::Progress;
use crate::records::*;

/// A game that completes `rounds`, gets `right` presses of the next, and slips.
fn lost(key: &str, rounds: usize, right: usize) -> Table {
    let mut table = Table::start(key, 1);
    table.rounds(rounds);
    table.watch();
    for _ in 0..right {
        table.tap(table.due());
    }
    table.slip();
    table
}

/// After one game a day, each given as the arguments of [`lost`].
fn progress(key: &str, games: impl IntoIterator<Item = (usize, usize)>) -> Progress {
    let (_, mut archive) = played(key, &[]);
    for (number, (rounds, right)) in (0..).zip(games) {
        finish(
            &mut archive,
            &lost(key, rounds, right),
            &GameMeta { day: day(number.into()), ..meta(number) },
        );
    }
    archive.history().statistics(FIRST, Group::of(variant(key))).progress
}

/// After games lost in a round of nine, with these numbers of right presses.
fn observed(key: &str, right: &[usize]) -> Option<(Part, usize, usize)> {
    let observation = progress(key, right.iter().map(|&right| (8, right))).observation?;
    Some((observation.part, observation.count, observation.slips))
}

#[test]
fn the_chart_has_a_point_for_each_game_and_in_a_long_history_for_several() {
    let points = |games| progress("leap", (0..games).map(|game| (game % 7, 0))).points;
    let charted: Vec<_> = points(120).iter().map(|point| (point.day, point.length)).collect();
    assert_eq!(charted, (0..120).map(|game| (day(game), (game % 7) as f64)).collect::<Vec<_>>());

    let long = points(300);
    assert_eq!((long.len(), long[0].day, long[99].day), (100, day(0), day(299)));
    assert_eq!((long[0].length, long[0].longest), (1.0, 2.0));
}

#[test]
fn there_is_no_trend_and_no_usual_length_before_ten_games() {
    let few = progress("leap", [(3, 0); 9]);
    assert!(few.points.iter().all(|point| point.trend.is_none()));
    assert_eq!((few.points.len(), few.usual, few.task), (9, None, None));
}

#[test]
fn the_trend_is_level_through_noise_and_rises_with_the_games() {
    let noisy = progress("leap", [(3, 0), (7, 0)].repeat(20)).points;
    assert!(noisy.iter().all(|point| (point.trend.unwrap() - 5.0).abs() < 0.25), "{noisy:?}");
    let rising = progress("leap", (1..=12).map(|rounds| (rounds, 0))).points;
    assert!(rising.windows(2).all(|pair| pair[0].trend < pair[1].trend));
    assert!(rising.iter().all(|point| (1.0..=12.0).contains(&point.trend.unwrap())));
}

#[test]
fn usual_is_a_length_that_was_reached_and_is_compared_only_after_twenty_games() {
    let rounds = [[2; 5], [4; 5], [6; 5], [9; 5]].concat();
    let after = |count| progress("leap", rounds.iter().take(count).map(|&rounds| (rounds, 0)));
    assert_eq!((after(19).usual, after(19).earlier), (Some(6.0), None));
    assert_eq!((after(20).usual, after(20).earlier), (Some(6.0), Some((2.0, DAY))));
}

#[test]
fn a_slip_falls_in_the_first_third_the_middle_or_on_the_last_press() {
    for key in ["classic", "leap"] {
        for (right, part) in
            [(0, Part::Start), (2, Part::Start), (3, Part::Middle), (7, Part::Middle), (8, Part::End)]
        {
            assert_eq!(observed(key, &[right; 10]), Some((part, 10, 10)), "{key}: {right}");
        }
    }
}

#[test]
fn nothing_is_observed_in_fewer_than_ten_slips_or_without_a_majority() {
    assert_eq!(observed("classic", &[8; 9]), None);
    assert_eq!(observed("classic", &[0, 0, 0, 4, 4, 4, 8, 8, 8, 8]), None);
    assert_eq!(observed("classic", &[0, 0, 0, 0, 0, 8, 8, 8, 8, 8]), None);
    assert_eq!(observed("classic", &[0, 0, 4, 4, 8, 8, 8, 8, 8, 8]), Some((Part::End, 6, 10)));
}

#[test]
fn only_the_latest_twenty_slips_are_observed() {
    assert_eq!(observed("classic", &[[0; 20], [0; 20], [8; 20]].concat()), Some((Part::End, 20, 20)));
}

#[test]
fn nothing_is_observed_of_a_sequence_answered_backwards() {
    assert_eq!(observed("twist-rewind", &[8; 10]), None);
}

#[test]
fn from_ten_games_on_a_task_in_threes_starts_just_under_the_usual_length() {
    assert_eq!(progress("classic", [(8, 0); 10]).task, Some(variant("practice-7-3-0-steady-3")));
    assert_eq!(progress("classic", [(0, 0); 10]).task, Some(variant("practice-1-3-0-steady-3")));
}

#[test]
fn the_final_slip_is_where_it_fell_even_if_an_earlier_try_at_the_round_got_further() {
    let mut table = under_way(8);
    table.watch();
    for _ in 0..7 {
        table.tap(table.due());
    }
    table.apply(Input::Pause);
    table.apply(Input::Resume);
    table.slip();
    let slips = [table, lost("leap-3", 2, 5), lost("classic", 0, 0), finished("goal", 1, 10)];
    assert_eq!(
        slips.map(|table| summary(&table, &meta(0)).final_slip()),
        [Some((0, 9)), Some((5, 7)), Some((0, 1)), None]
    );
}
