//! Bests, streaks and statistics: folds over the archive, never counters of their own.

use super::archive::{Archive, Entry};
use super::day::Day;
use super::id::GameId;
use super::summary::{Mark, Summary};
use crate::game::{Pad, Score, Seeding, Variant};

const LIST: usize = 10;
const CHARTED_GAMES: usize = 30;
const MOST_BARS: u32 = 12;

/// Of one mode and difficulty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub games: usize,
    pub best: Option<Score>,
    /// In tenths of a score.
    pub average_tenths: Option<u64>,
    /// Best first; of equal scores, the earlier.
    pub top: Vec<Entry>,
    /// Latest first.
    pub recent: Vec<Entry>,
    /// The latest scores, oldest first.
    pub progress: Vec<Score>,
    pub reach: Vec<Reach>,
}

/// How many games' longest sequence lay in `from..=to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    pub from: u32,
    pub to: u32,
    pub games: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// Up to today, or up to yesterday while today is still open.
    pub current: u32,
    pub longest: u32,
}

impl Archive {
    /// Running games count too. `except` leaves one game out, to see whether it beat the rest.
    pub fn best(&self, variant: Variant, except: Option<GameId>) -> Option<Score> {
        let finished = self.ranking(variant).map(|entry| (entry.id, &entry.summary));
        let running =
            self.runs.iter().map(|run| (run.id, &run.summary)).filter(|(_, game)| game.mode == variant);
        finished
            .chain(running)
            .filter(|&(id, _)| Some(id) != except)
            .filter_map(|(_, game)| game.ranked)
            .max()
    }

    pub fn statistics(&self, variant: Variant) -> Statistics {
        let whole: Vec<&Summary> = self
            .of(variant)
            .map(|entry| &entry.summary)
            .filter(|game| game.mark != Some(Mark::Partial))
            .collect();
        let total: u64 = whole.iter().map(|game| u64::from(game.score.0)).sum();
        let count = whole.len() as u64;

        let mut top: Vec<&Entry> = Vec::new();
        for entry in self.ranking(variant).filter(|entry| entry.summary.ranked.is_some()) {
            top.insert(top.partition_point(|above| above.summary.ranked >= entry.summary.ranked), entry);
            top.truncate(LIST);
        }
        Statistics {
            games: self.of(variant).count(),
            best: self.best(variant, None),
            average_tenths: (total * 10 + count / 2).checked_div(count),
            top: top.into_iter().cloned().collect(),
            recent: self.of(variant).rev().take(LIST).cloned().collect(),
            progress: whole[whole.len().saturating_sub(CHARTED_GAMES)..]
                .iter()
                .map(|game| game.score)
                .collect(),
            reach: reach(&whole),
        }
    }

    /// The modes and difficulties with a finished game, in the order they were first played.
    pub fn variants_played(&self) -> Vec<Variant> {
        let mut played = Vec::new();
        for entry in &self.games {
            if !played.contains(&entry.summary.mode) {
                played.push(entry.summary.mode);
            }
        }
        played
    }

    pub fn played_daily(&self, day: Day) -> bool {
        self.dailies().any(|played| played == day)
    }

    pub fn streak(&self, today: Day) -> Streak {
        let mut days = Days::default();
        self.dailies().for_each(|day| _ = days.add(day));
        let (mut streak, mut length, mut previous) = (Streak::default(), 0, None);
        for Day(day) in days.0 {
            length = if previous == Some(day - 1) { length + 1 } else { 1 };
            previous = Some(day);
            streak.longest = streak.longest.max(length);
            // A traveller can have played tomorrow's already.
            if (day - today.0).abs() <= 1 {
                streak.current = length;
            }
        }
        streak
    }

    /// For LAST.
    pub fn last_sequence(&self) -> Option<Vec<Pad>> {
        self.games.iter().rev().find_map(|entry| entry.summary.last_sequence())
    }

    /// For LONGEST. Of equals, the latest.
    pub fn longest_sequence(&self) -> Option<Vec<Pad>> {
        let sequences = self.games.iter().filter_map(|entry| entry.summary.longest_sequence());
        sequences.filter(|pads| !pads.is_empty()).max_by_key(Vec::len)
    }

    /// The game that holds each best.
    pub(super) fn best_games(&self) -> Vec<GameId> {
        let best =
            |variant| self.ranking(variant).min_by_key(|entry| std::cmp::Reverse(entry.summary.ranked));
        let bests = self.variants_played().into_iter().filter_map(best);
        bests.filter(|entry| entry.summary.ranked.is_some()).map(|entry| entry.id).collect()
    }

    fn of(&self, variant: Variant) -> impl DoubleEndedIterator<Item = &Entry> {
        self.games.iter().filter(move |entry| entry.summary.mode == variant)
    }

    /// The games that may rank. Two devices can each hold a first attempt at one Daily; the earlier is it.
    fn ranking(&self, variant: Variant) -> impl Iterator<Item = &Entry> {
        let mut days = Days::default();
        let dated = variant.mode().seeding == Seeding::ByDate;
        let unseen = self.of(variant).filter(|entry| entry.summary.mark != Some(Mark::Known));
        unseen.filter(move |entry| !dated || days.add(entry.summary.day))
    }

    /// First attempts only.
    fn dailies(&self) -> impl Iterator<Item = Day> {
        let games =
            self.games.iter().map(|entry| &entry.summary).chain(self.runs.iter().map(|run| &run.summary));
        let attempts = games.filter(|game| game.mark != Some(Mark::Known));
        attempts.filter(|game| game.mode.mode().seeding == Seeding::ByDate).map(|game| game.day)
    }
}

/// A set of days, in order.
#[derive(Default)]
struct Days(Vec<Day>);

impl Days {
    /// Returns whether the day is new.
    fn add(&mut self, day: Day) -> bool {
        self.0.binary_search(&day).map_err(|index| self.0.insert(index, day)).is_err()
    }
}

fn reach(games: &[&Summary]) -> Vec<Reach> {
    let lengths = || games.iter().map(|game| game.longest);
    let (Some(least), Some(most)) = (lengths().min(), lengths().max()) else { return Vec::new() };
    let width = (most - least) / MOST_BARS + 1;
    let bars = (0..=(most - least) / width).map(|bar| {
        let from = least + bar * width;
        let to = from.saturating_add(width - 1);
        Reach { from, to, games: lengths().filter(|length| (from..=to).contains(length)).count() }
    });
    bars.collect()
}
