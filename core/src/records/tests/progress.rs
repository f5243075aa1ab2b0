//! The trend of lengths reached.

use super::support::*;
use crate::game::tests::driver::*;
use crate::records::statistics::progress::Progress;
use crate::records::*;

/// After one game a day, each with this number of rounds completed.
fn progress(key: &str, games: impl IntoIterator<Item = usize>) -> Progress {
    let (_, mut archive) = played(key, &[]);
    for (number, rounds) in (0..).zip(games) {
        finish(
            &mut archive,
            &finished(key, 1, rounds),
            &GameMeta { day: day(number.into()), ..meta(number) },
        );
    }
    archive.records().statistics(FIRST, Group::of(variant(key))).progress
}

#[test]
fn the_chart_has_a_point_for_each_game_and_in_a_long_history_for_several() {
    let points = |games| progress("leap", (0..games).map(|game| game % 7)).points;
    let charted: Vec<_> = points(120).iter().map(|point| (point.day, point.length)).collect();
    assert_eq!(charted, (0..120).map(|game| (day(game), (game % 7) as f64)).collect::<Vec<_>>());

    let long = points(300);
    assert_eq!((long.len(), long[0].day, long[99].day), (100, day(0), day(299)));
    assert_eq!((long[0].length, long[0].longest), (1.0, 2.0));
}

#[test]
fn there_is_no_trend_and_no_usual_length_before_ten_games() {
    let few = progress("leap", [3; 9]);
    assert!(few.points.iter().all(|point| point.trend.is_none()));
    assert_eq!((few.points.len(), few.usual, few.task), (9, None, None));
}

#[test]
fn the_trend_is_level_through_noise_and_rises_with_the_games() {
    let noisy = progress("leap", [3, 7].repeat(20)).points;
    assert!(noisy.iter().all(|point| (point.trend.unwrap() - 5.0).abs() < 0.25), "{noisy:?}");
    let rising = progress("leap", 1..=12).points;
    assert!(rising.windows(2).all(|pair| pair[0].trend < pair[1].trend));
    assert!(rising.iter().all(|point| (1.0..=12.0).contains(&point.trend.unwrap())));
}

#[test]
fn usual_is_a_length_that_was_reached_and_is_compared_only_after_twenty_games() {
    let rounds = [[2; 5], [4; 5], [6; 5], [9; 5]].concat();
    let after = |count| progress("leap", rounds.iter().take(count).copied());
    assert_eq!((after(19).usual, after(19).earlier), (Some(6.0), None));
    assert_eq!((after(20).usual, after(20).earlier), (Some(6.0), Some((2.0, DAY))));
}

#[test]
fn from_ten_games_on_a_task_in_threes_starts_just_under_the_usual_length() {
    assert_eq!(progress("classic", [8; 10]).task, Some(variant("practice-7-3-0-steady-3")));
    assert_eq!(progress("classic", [0; 10]).task, Some(variant("practice-1-3-0-steady-3")));
}
