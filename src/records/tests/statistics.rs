//! The figures and charts of the scores panel.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::history::*;

fn ids(entries: &[Entry]) -> Vec<GameId> {
    entries.iter().map(|entry| entry.id).collect()
}

#[test]
fn a_mode_never_played_has_empty_statistics() {
    assert_eq!(played("classic", &[3]).1.statistics(variant("goal")), Statistics::default());
}

#[test]
fn games_best_and_average_are_of_the_one_mode() {
    let (shelf, mut archive) = played("leap", &[1, 4, 3]);
    file(&mut archive, &shelf, &finished("classic", 1, 9), &ticket(3)).unwrap();
    let statistics = archive.statistics(variant("leap"));
    assert_eq!((statistics.games, statistics.best, statistics.average_tenths), (3, Some(Score(4)), Some(27)));
    assert_eq!(statistics.progress, [1, 4, 3].map(Score));
    assert_eq!(archive.variants_played(), ["leap", "classic"].map(variant));
}

#[test]
fn the_top_ten_put_the_earlier_of_equals_first_and_the_last_ten_the_latest() {
    let (shelf, mut archive) = played("leap", &[1, 5, 3, 5, 2, 9, 4, 4, 6, 7, 8, 1]);
    file(&mut archive, &shelf, &finished("leap", 1, 12), &Ticket { known: true, ..ticket(12) }).unwrap();
    let statistics = archive.statistics(variant("leap"));
    assert_eq!(ids(&statistics.top), [5, 10, 9, 8, 1, 3, 6, 7, 2, 4].map(id));
    assert_eq!(ids(&statistics.recent), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3].map(id));
}

#[test]
fn progress_charts_the_last_thirty_games() {
    let rounds: Vec<usize> = (0..35).map(|game| game % 7).collect();
    let progress = played("leap", &rounds).1.statistics(variant("leap")).progress;
    assert_eq!(progress, rounds[5..].iter().map(|&rounds| Score(rounds as u32)).collect::<Vec<_>>());
}

#[test]
fn reach_puts_every_game_in_one_of_at_most_twelve_bars() {
    let bars = |rounds| {
        let reach = played("leap", rounds).1.statistics(variant("leap")).reach;
        reach.iter().map(|bar| (bar.from, bar.to, bar.games)).collect::<Vec<_>>()
    };
    assert_eq!(bars(&[2, 4, 4]), [(2, 2, 1), (3, 3, 0), (4, 4, 2)]);
    let wide = bars(&[0, 1, 17, 35]);
    assert_eq!((wide.len(), wide[0], wide[5], wide[11]), (12, (0, 2, 2), (15, 17, 1), (33, 35, 1)));
}

#[test]
fn the_span_trend_leaves_out_unfinished_measurements() {
    let statistics = played("span", &[14, 2]).1.statistics(variant("span"));
    assert_eq!((statistics.games, statistics.progress), (2, vec![Score(1_650)]));
    assert_eq!(statistics.average_tenths, Some(16_500));
}

#[test]
fn the_largest_numbers_a_file_can_hold_do_no_harm() {
    let huge = EXPORT.replace(r#""score":15,"longest":5"#, r#""score":4294967295,"longest":4294967295"#);
    let statistics = import(huge.as_bytes()).unwrap().archive().statistics(variant("classic"));
    assert_eq!((statistics.reach.len(), statistics.average_tenths), (12, Some(21_474_836_505)));
}
