//! The Daily's seed, number, streak and week.

use std::collections::BTreeSet;

use chrono::NaiveDate;

use super::support::*;
use crate::game::tests::driver::*;
use crate::records::*;
use crate::storage::Archive;

#[test]
fn a_years_dailies_all_differ() {
    let letters = |offset| dealt(daily::seed(day(offset)), 14).iter().map(|pad| pad.letter()).collect();
    assert_eq!((0..365).map(letters).collect::<BTreeSet<String>>().len(), 365);
}

#[test]
fn dailies_are_numbered_from_25_december_2026() {
    let dates = ["2026-12-24", "2026-12-25", "2027-01-01", "2028-12-25"];
    let numbers = dates.map(|date| daily::number(date.parse::<NaiveDate>().unwrap()));
    assert_eq!(numbers, [None, Some(1), Some(8), Some(732)]);
}

/// Has a Daily this many days from [`DAY`].
fn with_dailies(offsets: &[i64]) -> Archive {
    let (_, mut archive) = played("classic", &[1]);
    for (number, &offset) in (1..).zip(offsets) {
        finish(&mut archive, &finished("daily", 1, 0), &GameMeta { day: day(offset), ..meta(number) });
    }
    archive
}

/// The current and longest streaks on [`DAY`].
fn streak(offsets: &[i64]) -> (u32, u32) {
    let dailies = with_dailies(offsets).records().dailies(FIRST, DAY);
    (dailies.streak, dailies.longest_streak)
}

#[test]
fn an_earlier_dailys_streak_leaves_out_the_days_after_it() {
    let archive = with_dailies(&[-4, -2, -1, 0]);
    let streaks = [-4, -3, -2, -1, 0].map(|offset| archive.records().streak_until(FIRST, day(offset)));
    assert_eq!(streaks, [1, 0, 1, 2, 3]);
}

#[test]
fn a_streak_counts_days_in_a_row_and_holds_until_a_day_is_missed() {
    assert_eq!(streak(&[]), (0, 0));
    assert_eq!(streak(&[-2, -1, 0]), (3, 3));
    assert_eq!(streak(&[-2, -1]), (2, 2));
    assert_eq!(streak(&[-3, -2]), (0, 2));
    assert_eq!(streak(&[-9, -8, -7, 0]), (1, 3));
}

#[test]
fn a_streak_survives_repeats_travel_and_a_wrong_clock() {
    assert_eq!(streak(&[0, 0, -1, 0]), (2, 2));
    assert_eq!(streak(&[-1, 1, 0]), (3, 3));
    assert_eq!(streak(&[-1, 400, 0]), (2, 2));
}

#[test]
fn a_daily_under_way_uses_up_the_days_first_attempt_of_that_player_alone() {
    let (storage, mut archive) = played("classic", &[1]);
    let bob = add_player(&mut archive, "Bob");
    let attempt = |player, day| storage.archive().records().dailies(player, day).attempt;
    assert_eq!(attempt(FIRST, DAY), None);
    save_unfinished(&mut archive, &Table::start("daily", 1), &meta(1));
    assert_eq!([attempt(FIRST, DAY), attempt(FIRST, day(1)), attempt(bob, DAY)], [Some(id(1)), None, None]);
    assert_eq!([FIRST, bob].map(|player| archive.records().dailies(player, DAY).streak), [1, 0]);
}

#[test]
fn retrying_yesterdays_daily_after_midnight_is_not_todays_attempt() {
    let (_, mut archive) = played("daily", &[2]);
    finish(&mut archive, &finished("daily", 0, 5), &GameMeta { day: day(1), known: true, ..meta(1) });
    let dailies = archive.records().dailies(FIRST, day(1));
    assert_eq!((dailies.attempt, dailies.streak), (None, 1));
}

#[test]
fn the_week_has_the_length_of_each_days_ranked_attempt() {
    let (_, mut archive) = played("daily", &[]);
    for (number, (offset, rounds, known)) in
        (0..).zip([(-7, 9, false), (-6, 3, false), (-1, 0, false), (0, 4, false), (0, 8, true)])
    {
        finish(
            &mut archive,
            &finished("daily", 1, rounds),
            &GameMeta { day: day(offset), known, ..meta(number) },
        );
    }
    let wanted = (-6..=0).map(day).zip([Some(3), None, None, None, None, Some(0), Some(4)]);
    assert_eq!(archive.records().dailies(FIRST, DAY).week, wanted.collect::<Vec<_>>());
}
