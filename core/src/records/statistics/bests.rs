//! The one place that decides whether a score is a best.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::game::{Mode, Score, Variant};
use crate::records::{History, Id, Mark, PlayerId, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub score: Score,
    /// The game that set it.
    pub id: Id,
}

/// How a game compares with the player's others in its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Its whole score is the best.
    NewBest,
    /// It could have been the best, and is not.
    Behind { best: Score },
    /// Its whole score cannot be a best.
    Unranked,
}

impl History {
    /// Unfinished games count too. `except` leaves one game out, which gives the score for it to beat.
    pub fn best(&self, player: PlayerId, variant: Variant, except: Option<Id>) -> Option<Best> {
        let others = self.ranked(player, variant).filter(|(best, _)| Some(best.id) != except);
        others.min_by_key(rank_order).map(|(best, _)| best)
    }

    pub fn standing(&self, id: Id, summary: &Summary) -> Standing {
        let (player, variant) = (self.player(summary.player).id(), summary.variant);
        let best = self.best(player, variant, None);
        let is_whole = self.ranked(player, variant).any(|(own, _)| own == Best { score: summary.score, id });
        match best {
            Some(best) if is_whole && best.id == id => Standing::NewBest,
            Some(best) if is_whole => Standing::Behind { best: best.score },
            _ => Standing::Unranked,
        }
    }

    /// The finished games that have a score in `variant`, best first.
    pub(crate) fn high_scores(&self, player: PlayerId, variant: Variant) -> Vec<Best> {
        let mut scores: Vec<_> = self.ranked(player, variant).collect();
        scores.sort_by_key(rank_order);
        scores.into_iter().map(|(best, _)| best).filter(|best| self.entry(best.id).is_some()).collect()
    }

    /// Every game that holds a best, of any player.
    pub(crate) fn best_games(&self) -> BTreeSet<Id> {
        let played = self.games.values().map(|entry| (entry.summary.player, entry.summary.variant.mode()));
        let played: BTreeSet<_> = played.collect();
        played
            .into_iter()
            .flat_map(|(player, mode)| self.best_games_in(self.player(player).id(), mode))
            .collect()
    }

    /// The game that holds the player's best in each variant of `mode`.
    pub(crate) fn best_games_in(&self, player: PlayerId, mode: Mode) -> BTreeSet<Id> {
        let mut leaders = BTreeMap::new();
        for (id, summary) in self.first_attempts(player, mode) {
            for (variant, score) in summary.ranked_scores() {
                let order = rank_order(&(Best { score, id }, summary));
                let leader = leaders.entry(variant).or_insert(order);
                *leader = order.min(*leader);
            }
        }
        leaders.into_values().map(|(_, _, id)| id).collect()
    }

    /// The games of `mode` on a sequence new to the player. Two devices can each hold a first attempt at
    /// one Daily, and then only the earlier is included. Dailies come in order of date.
    pub(crate) fn first_attempts(&self, player: PlayerId, mode: Mode) -> Vec<(Id, &Summary)> {
        let unseen = self.summaries(player, mode).filter(|(_, summary)| summary.mark != Some(Mark::Known));
        if mode != Mode::Daily {
            return unseen.collect();
        }
        let mut by_day = BTreeMap::new();
        for (id, summary) in unseen {
            let earliest = by_day.entry(summary.day).or_insert((id, summary));
            if id < earliest.0 {
                *earliest = (id, summary);
            }
        }
        by_day.into_values().collect()
    }

    fn ranked(&self, player: PlayerId, variant: Variant) -> impl Iterator<Item = (Best, &Summary)> {
        let attempts = self.first_attempts(player, variant.mode()).into_iter();
        attempts
            .filter_map(move |(id, summary)| Some((Best { score: summary.ranked_in(variant)?, id }, summary)))
    }
}

/// The higher score comes first. Of equal scores, the game that ended first does.
fn rank_order((best, summary): &(Best, &Summary)) -> (Reverse<Score>, u64, Id) {
    (Reverse(best.score), summary.ended_at(), best.id)
}
