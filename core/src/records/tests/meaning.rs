//! The line that says what a result means.

use super::support::*;
use crate::game::tests::driver::*;
use crate::records::*;
use crate::storage::Archive;

/// Files the game as number 50, and returns its meaning.
fn meaning(archive: &mut Archive, table: &Table) -> Meaning {
    finish(archive, table, &meta(50));
    archive.records().meaning(id(50), &summary(table, &meta(50)))
}

/// Of a game of `rounds`, after games of `earlier` rounds.
fn after(key: &str, earlier: &[usize], rounds: usize) -> Meaning {
    meaning(&mut played(key, earlier).1, &finished(key, 1, rounds))
}

#[test]
fn a_result_is_compared_with_the_best() {
    assert_eq!(after("classic", &[3], 4), Meaning::NewBest { on_points: false });
    assert_eq!(after("classic", &[3], 3), Meaning::EqualToBest);
    assert_eq!(after("classic", &[5], 3), Meaning::ShortOfBest(2));
    assert_eq!(after("classic", &[5], 0), Meaning::Nothing);
    assert_eq!(after("goal", &[5], 10), Meaning::Won { is_new_best: true });
    assert_eq!(after("goal", &[], 10), Meaning::Won { is_new_best: false });
}

#[test]
fn a_best_of_the_same_length_is_one_on_points() {
    let mut table = under_way(3);
    table.watch();
    table.tap(table.due());
    table.slip();
    assert_eq!(meaning(&mut played("classic", &[3]).1, &table), Meaning::NewBest { on_points: true });
}

#[test]
fn a_game_is_not_the_best_of_a_week_in_which_a_longer_one_was_quit_or_paused() {
    for keep in [finish, save_unfinished] {
        let (_, mut archive) = played("classic", &[2, 3, 2, 3]);
        keep(&mut archive, &under_way(9), &meta(10));
        assert_eq!(meaning(&mut archive, &finished("classic", 1, 4)), Meaning::BelowBest(9.0));
    }
}

#[test]
fn a_longer_game_eight_days_ago_leaves_this_one_the_best_of_the_week() {
    let (_, mut archive) = played("classic", &[2, 3, 2, 3]);
    finish(&mut archive, &finished("classic", 1, 9), &GameMeta { day: day(-8), ..meta(10) });
    assert_eq!(meaning(&mut archive, &finished("classic", 1, 4)), Meaning::BestOfWeek(5));
}

#[test]
fn a_game_beyond_the_median_of_the_latest_ten_is_above_the_usual() {
    assert_eq!(after("classic", &[9, 2, 2, 2, 2, 2, 2, 2, 2], 4), Meaning::AboveUsual(2.0));
}

#[test]
fn a_level_is_named_only_if_it_lies_beyond_the_best() {
    assert_eq!(after("classic", &[], 7), Meaning::ToLevel { left: 1, level: 1 });
    assert_eq!(after("classic", &[7], 3), Meaning::ToLevel { left: 5, level: 1 });
    assert_eq!(after("classic", &[12], 7), Meaning::BelowBest(12.0));
    assert_eq!(after("goal", &[], 9), Meaning::ToGoal(1));
    assert_eq!(after("goal", &[10], 6), Meaning::BelowBest(10.0));
}

#[test]
fn a_level_is_a_length_that_the_mode_deals() {
    assert_eq!(after("leap-3", &[], 3), Meaning::ToLevel { left: 1, level: 1 });
    assert_eq!(after("leap-2", &[], 2), Meaning::ToLevel { left: 5, level: 1 });
}

#[test]
fn a_span_with_no_trial_right_has_no_mean() {
    let mut table = Table::start("span", 1);
    while table.game().outcome().is_none() {
        table.slip();
    }
    let game = summary(&table, &meta(0));
    assert_eq!((game.mean_span(), game.number()), (None, 0.0));
    assert_eq!(meaning(&mut played("span", &[]).1, &table), Meaning::Nothing);
}
