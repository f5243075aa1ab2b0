//! The lists and figures of Scores.

use super::support::*;
use crate::game::tests::driver::*;
use crate::game::*;
use crate::records::*;
use crate::storage::Archive;

fn statistics(archive: &Archive, key: &str) -> Statistics {
    archive.records().statistics(FIRST, Group::of(variant(key)))
}

fn lengths(statistics: &Statistics) -> Vec<f64> {
    statistics.progress.points.iter().map(|point| point.length).collect()
}

#[test]
fn a_mode_never_played_has_empty_statistics() {
    assert_eq!(statistics(&played("classic", &[3]).1, "goal"), Statistics::default());
}

#[test]
fn games_best_and_progress_are_of_the_one_mode() {
    let (_, mut archive) = played("leap", &[1, 4, 3]);
    finish(&mut archive, &finished("classic", 1, 9), &meta(3));
    finish(&mut archive, &finished("leap-2", 1, 9), &meta(4));
    let leap = statistics(&archive, "leap");
    assert_eq!((leap.games.len(), leap.best), (3, Some(Best { score: Score(4), id: id(1) })));
    assert_eq!((lengths(&leap), leap.best_games), (vec![1.0, 4.0, 3.0], [id(1)].into()));
    let groups = archive.records().groups_played(FIRST).into_iter().map(Group::variant);
    assert_eq!(groups.collect::<Vec<_>>(), ["classic", "leap", "leap-2"].map(variant));
}

#[test]
fn the_top_ten_put_the_earlier_of_equals_first_and_every_game_is_listed_latest_first() {
    let (_, mut archive) = played("leap", &[1, 5, 3, 5, 2, 9, 4, 4, 6, 7, 8, 1]);
    finish(&mut archive, &finished("leap", 1, 12), &GameMeta { known: true, ..meta(12) });
    let leap = statistics(&archive, "leap");
    let top: Vec<Id> = leap.high_scores.iter().map(|best| best.id).collect();
    assert_eq!(top, [5, 10, 9, 8, 1, 3, 6, 7, 2, 4].map(id));
    assert_eq!(leap.games, (0..=12).rev().map(id).collect::<Vec<_>>());
}

#[test]
fn progress_leaves_out_known_assisted_quit_and_unfinished_games() {
    let (_, mut archive) = played("classic", &[2]);
    finish(&mut archive, &finished("classic", 1, 9), &GameMeta { known: true, ..meta(1) });
    let mut assisted = Table::aided("classic", 1, Aids { slow: true, ..Aids::default() });
    assisted.rounds(8);
    assisted.slip();
    finish(&mut archive, &assisted, &meta(2));
    finish(&mut archive, &under_way(1), &meta(3));
    save_unfinished(&mut archive, &under_way(5), &meta(4));
    let classic = statistics(&archive, "classic");
    assert_eq!((classic.games.len(), lengths(&classic)), (4, vec![2.0]));
    assert_eq!(classic.charted, [id(0)]);
}

#[test]
fn the_span_trend_leaves_out_unfinished_measurements() {
    let span = statistics(&played("span", &[14, 2]).1, "span");
    assert_eq!((span.games.len(), lengths(&span)), (2, vec![16.5]));
}

#[test]
fn practice_lists_all_its_tasks_together_and_compares_none() {
    let (_, mut archive) = played("practice", &[4, 2]);
    finish(&mut archive, &finished("practice-9", 1, 1), &meta(2));
    let (games, best_games) = ([2, 1, 0].map(id).to_vec(), vec![id(2), id(0)]);
    assert_eq!(
        statistics(&archive, "practice-5-2"),
        Statistics { games, best_games, ..Statistics::default() }
    );
    assert_eq!(archive.records().groups_played(FIRST).len(), 1);
}

#[test]
fn party_lists_its_games_and_has_no_best() {
    let wanted = Statistics { games: vec![id(0)], ..Statistics::default() };
    assert_eq!(statistics(&played("party", &[3]).1, "party"), wanted);
}

#[test]
fn the_largest_numbers_a_file_can_hold_do_no_harm() {
    let huge = EXPORT.replace(r#""score":6,"longest":3"#, r#""score":4294967295,"longest":4294967295"#);
    let classic = statistics(&import(&huge).unwrap().archive(), "classic");
    assert_eq!(lengths(&classic), [f64::from(u32::MAX)]);
}
