//! The Daily: its seed, its number and a player's streak.

use std::collections::BTreeMap;
use std::iter::successors;

use chrono::{Days, NaiveDate};

use super::history::History;
use super::id::Id;
use super::player::PlayerId;
use crate::game::Mode;

const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 25).unwrap();

/// The date is mixed, so that the seed is not a number that people would type.
pub fn seed(day: NaiveDate) -> u32 {
    day.to_epoch_days().cast_unsigned().wrapping_mul(0x9e37_79b1)
}

/// Dailies before the first numbered one have no number.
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

impl History {
    pub fn dailies(&self, player: PlayerId, today: NaiveDate) -> Dailies {
        let played = self.dailies_played(player);
        let (mut streak, mut longest_streak, mut length) = (0, 0, 0);
        for day in played.keys() {
            let continues = day.pred_opt().is_some_and(|yesterday| played.contains_key(&yesterday));
            length = if continues { length + 1 } else { 1 };
            longest_streak = longest_streak.max(length);
            // A traveller can have played tomorrow's already.
            if (*day - today).num_days().abs() <= 1 {
                streak = length;
            }
        }
        let week = (0..7).rev().filter_map(|ago| today.checked_sub_days(Days::new(ago)));
        Dailies {
            attempt: played.get(&today).map(|&(id, _)| id),
            streak,
            longest_streak,
            week: week.map(|day| (day, played.get(&day).map(|&(_, longest)| longest))).collect(),
        }
    }

    /// The days in a row that end with `day`, whatever was played after it.
    pub fn streak_until(&self, player: PlayerId, day: NaiveDate) -> u32 {
        let played = self.dailies_played(player);
        successors(Some(day), NaiveDate::pred_opt).take_while(|day| played.contains_key(day)).count() as u32
    }

    /// Each day's ranked attempt, with the length reached.
    fn dailies_played(&self, player: PlayerId) -> BTreeMap<NaiveDate, (Id, u32)> {
        let attempts = self.first_attempts(player, Mode::Daily).into_iter();
        attempts.map(|(id, summary)| (summary.day, (id, summary.longest))).collect()
    }
}
