//! The calendar, the Daily's seed and its streak.

use std::collections::BTreeSet;

use super::support::*;
use crate::game::tests::driver::*;
use crate::history::*;

#[test]
fn dates_advance_by_exactly_one_a_day() {
    let dates = (1896..=2404)
        .flat_map(|year| (1..=12).flat_map(move |month| (1..=31).map(move |day| (year, month, day))));
    let mut next = Day::from_date(1896, 1, 1).unwrap();
    for (year, month, day) in dates {
        if let Some(found) = Day::from_date(year, month, day) {
            assert_eq!((found, found.date()), (next, (year, month, day)));
            next.0 += 1;
        }
    }
    assert_eq!(next.to_string(), "2405-01-01");
}

#[test]
fn known_dates_have_their_numbers() {
    for (number, text) in
        [(0, "1970-01-01"), (11_016, "2000-02-29"), (-719_162, "0001-01-01"), (2_932_896, "9999-12-31")]
    {
        assert_eq!(Day(number).to_string(), text);
        assert_eq!(Day::parse(text).unwrap(), Day(number));
    }
    assert_eq!(DAY.spelt(), "15 Jan 2026");
}

#[test]
fn dates_that_do_not_exist_are_refused() {
    for text in
        ["2026-02-29", "2100-02-29", "2026-04-31", "2026-13-01", "2026-01-00", "0000-01-01", "2026-01", ""]
    {
        assert!(Day::parse(text).is_none(), "{text}");
    }
}

#[test]
fn a_years_dailies_all_differ() {
    let letters = |offset| dealt(Day(DAY.0 + offset).seed(), 14).iter().map(|pad| pad.letter()).collect();
    assert_eq!((0..365).map(letters).collect::<BTreeSet<String>>().len(), 365);
}

/// The current and longest streaks on [`DAY`], after Dailies this many days from it.
fn streak(offsets: &[i32]) -> (u32, u32) {
    let (shelf, mut archive) = played("classic", &[1]);
    for (number, offset) in (1..).zip(offsets) {
        let ticket = Ticket { day: Day(DAY.0 + offset), ..ticket(number) };
        file(&mut archive, &shelf, &finished("daily", 1, 0), &ticket).unwrap();
    }
    let streak = archive.streak(DAY);
    (streak.current, streak.longest)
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
fn game_ids_sort_by_starting_time_whatever_their_random_part() {
    let ids =
        [(35, u32::MAX), (36, 0), (1_768_478_400_000, 7)].map(|(time, random)| GameId::new(time, random));
    assert!(ids.is_sorted());
    assert_eq!(ids.map(|id| GameId::parse(id.as_str())), ids.map(Some));
    assert_eq!(["", "0MKFEDMO000000", "0mkfedmo0000000"].map(GameId::parse), [None; 3]);
}
