//! The Daily: its seed, its number and a player's streak.

use chrono::{Days, NaiveDate};

use super::bests::FirstAttempt;
use crate::game::Mode;
use crate::records::{Id, PlayerId, Records};

const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();

/// The seed of the Daily of `day`. The day's number is scrambled, so that the seed is not one that people
/// would type.
pub fn seed(day: NaiveDate) -> u32 {
    day.to_epoch_days().cast_unsigned().wrapping_mul(0x9e37_79b1)
}

/// The 48 of "Daily #48". `None` for a date before the first numbered Daily.
pub fn number(day: NaiveDate) -> Option<u32> {
    u32::try_from((day - FIRST_DAY).num_days()).ok().map(|days| days + 1)
}

/// A player's Dailies, as seen on one day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    /// The day's ranked attempt, finished or not.
    pub attempt: Option<Id>,
    /// Days in a row up to this one, or up to the day before while this one is still to be played.
    pub streak: u32,
    pub longest_streak: u32,
    /// The seven days that end with this one, each with the length reached.
    pub week: Vec<(NaiveDate, Option<u32>)>,
}

/// A day's ranked attempt.
struct Attempt {
    day: NaiveDate,
    id: Id,
    length: u32,
    /// The days in a row that end with this one.
    streak: u32,
}

impl Records {
    /// The player's first go at the Daily of `today`, their streak and their last seven days.
    pub fn dailies(&self, player: PlayerId, today: NaiveDate) -> Dailies {
        let attempts = self.daily_attempts(player);
        // A streak is alive if it reaches yesterday or today, or tomorrow for somebody who has flown west.
        let current = attempts.iter().rfind(|attempt| (attempt.day - today).num_days().abs() <= 1);
        let on = |day| attempts.iter().rfind(|attempt| attempt.day == day);
        let week = (0..7).rev().filter_map(|ago| today.checked_sub_days(Days::new(ago)));
        Dailies {
            attempt: on(today).map(|attempt| attempt.id),
            streak: current.map_or(0, |attempt| attempt.streak),
            longest_streak: attempts.iter().map(|attempt| attempt.streak).max().unwrap_or(0),
            week: week.map(|day| (day, on(day).map(|attempt| attempt.length))).collect(),
        }
    }

    /// The days in a row that end with `day`, whatever was played after it. 0 if that day's Daily was not
    /// played.
    pub fn streak_until(&self, player: PlayerId, day: NaiveDate) -> u32 {
        self.daily_attempts(player)
            .iter()
            .find(|attempt| attempt.day == day)
            .map_or(0, |attempt| attempt.streak)
    }

    /// The player's first go at each Daily that they have played, in order of date.
    fn daily_attempts(&self, player: PlayerId) -> Vec<Attempt> {
        let mut attempts: Vec<Attempt> = Vec::new();
        // The games come nearly in order of date, so each is put in at or near the end.
        for FirstAttempt { id, summary, .. } in self.first_attempts(player, Some(Mode::Daily)) {
            let position = attempts.partition_point(|earlier| earlier.day < summary.day);
            attempts.insert(position, Attempt { day: summary.day, id, length: summary.longest, streak: 1 });
        }
        for index in 1..attempts.len() {
            if attempts[index - 1].day.succ_opt() == Some(attempts[index].day) {
                attempts[index].streak = attempts[index - 1].streak + 1;
            }
        }
        attempts
    }
}
