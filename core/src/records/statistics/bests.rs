//! The one place that decides whether a score is a best.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::game::{Mode, Score, Variant};
use crate::records::{Count, Id, Lights, PlayerId, Records, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub score: Score,
    /// The game that set it.
    pub id: Id,
}

/// How a game compares with the player's others in its variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Its whole score is the best.
    NewBest,
    /// It could have been the best, and is not.
    Behind { best: Score },
    /// Its whole score cannot be a best, as that of a retry cannot.
    Unranked,
}

/// A game on lights that were new to its player, finished or not.
#[derive(Clone, Copy)]
pub(super) struct FirstAttempt<'a> {
    pub id: Id,
    pub summary: &'a Summary,
    pub count: Count,
}

impl Records {
    /// The player's best in `variant`. Unfinished games count too. `except` leaves one game out, which gives
    /// the score for that game to beat. `None` if no game has scored.
    pub fn best(&self, player: PlayerId, variant: Variant, except: Option<Id>) -> Option<Best> {
        let others = self.ranks(player, variant).into_iter().filter(|rank| Some(rank.id) != except);
        others.min().map(Rank::best)
    }

    /// Compares the stored game `id` with its player's best.
    pub fn standing(&self, id: Id, summary: &Summary) -> Standing {
        let ranks = self.ranks(summary.player, summary.variant);
        let competes_in_full = ranks.iter().any(|rank| rank.id == id && rank.score.0 == summary.score);
        match ranks.into_iter().min().map(Rank::best) {
            Some(best) if competes_in_full && best.id == id => Standing::NewBest,
            Some(best) if competes_in_full => Standing::Behind { best: best.score },
            _ => Standing::Unranked,
        }
    }

    /// The player's finished games that compete in `variant`, best first.
    pub(super) fn high_scores(&self, player: PlayerId, variant: Variant) -> Vec<Best> {
        let mut ranks = self.ranks(player, variant);
        ranks.sort_unstable();
        ranks.into_iter().map(Rank::best).filter(|best| self.entry(best.id).is_some()).collect()
    }

    /// Every game that holds a best for any player: as their assists are set now, and as it would be with
    /// them off. Full storage keeps the replays of these longest.
    pub(crate) fn best_games(&self) -> HashSet<Id> {
        let mut games = HashSet::new();
        for player in self.players() {
            let attempts = self.first_attempts(player.id, None);
            games.extend(best_in_each_variant(&attempts, |count| count.competing));
            games.extend(best_in_each_variant(&attempts, |count| count.ranked));
        }
        games
    }

    /// The game that holds the player's best in each variant that they have played.
    pub(super) fn best_games_of(&self, player: PlayerId) -> Vec<Id> {
        best_in_each_variant(&self.first_attempts(player, None), |count| count.competing)
    }

    /// The player's games on new lights, in one mode or with `None` in all. The finished ones come first,
    /// oldest first.
    pub(super) fn first_attempts(&self, player: PlayerId, mode: Option<Mode>) -> Vec<FirstAttempt<'_>> {
        let counter = self.counter(player);
        self.summaries_of(player)
            .filter(|(_, summary)| mode.is_none_or(|mode| summary.variant.mode() == mode))
            .map(|(id, summary)| FirstAttempt { id, summary, count: counter.count(id, summary) })
            .filter(|attempt| attempt.count.lights == Lights::New)
            .collect()
    }

    /// Each score of the player's that competes in `variant`, in no order.
    fn ranks(&self, player: PlayerId, variant: Variant) -> Vec<Rank> {
        let attempts = self.first_attempts(player, Some(variant.mode()));
        let mut ranks = Rank::list(&attempts, |count| count.competing);
        ranks.retain(|rank| rank.variant == variant);
        ranks
    }
}

/// Picks the score with which a game competes, such as `|count| count.ranked`.
type CompetingScore = fn(&Count) -> Option<Score>;

fn best_in_each_variant(attempts: &[FirstAttempt], score: CompetingScore) -> Vec<Id> {
    let mut ranks = Rank::list(attempts, score);
    ranks.sort_unstable();
    ranks.dedup_by_key(|rank| rank.variant);
    ranks.into_iter().map(|rank| rank.id).collect()
}

/// One score in one variant, in a form that sorts the best first: by the higher score, and of equal scores
/// by the game that ended first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    variant: Variant,
    score: Reverse<Score>,
    ended_at: u64,
    id: Id,
}

impl Rank {
    /// A game competes in its own variant. One of Encore also competes in Strict, with what it had earned
    /// when Strict was switched off.
    fn list(attempts: &[FirstAttempt], score: CompetingScore) -> Vec<Self> {
        let mut ranks = Vec::new();
        for &FirstAttempt { id, summary, count } in attempts {
            let ended_at = summary.ended_at();
            if let Some(score) = score(&count) {
                ranks.push(Self { variant: summary.variant, score: Reverse(score), ended_at, id });
            }
            if let Some(score) = count.strict {
                let variant = summary.variant.with_strict(true);
                ranks.push(Self { variant, score: Reverse(score), ended_at, id });
            }
        }
        ranks
    }

    fn best(self) -> Best {
        Best { score: self.score.0, id: self.id }
    }
}
