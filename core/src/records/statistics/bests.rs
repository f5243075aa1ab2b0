//! The one place that decides whether a score is a best.

use std::cmp::Reverse;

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
        self.ranks(player, variant).filter(|rank| Some(rank.id) != except).min().map(Rank::best)
    }

    pub fn standing(&self, id: Id, summary: &Summary) -> Standing {
        let (player, variant) = (self.player(summary.player).id(), summary.variant);
        let best = self.best(player, variant, None);
        let is_whole = self.ranks(player, variant).any(|own| own.best() == Best { score: summary.score, id });
        match best {
            Some(best) if is_whole && best.id == id => Standing::NewBest,
            Some(best) if is_whole => Standing::Behind { best: best.score },
            _ => Standing::Unranked,
        }
    }

    /// The finished games that have a score in `variant`, best first.
    pub(super) fn high_scores(&self, player: PlayerId, variant: Variant) -> Vec<Best> {
        let mut ranks: Vec<_> = self.ranks(player, variant).collect();
        ranks.sort_unstable();
        ranks.into_iter().map(Rank::best).filter(|best| self.entry(best.id).is_some()).collect()
    }

    /// Every game that holds a best, of any player in any variant, oldest first.
    pub(crate) fn best_games(&self) -> Vec<Id> {
        let mut by_player = vec![Vec::new(); self.players.len()];
        for (id, summary) in self.all_summaries() {
            by_player[self.position_of(summary.player)].push((id, summary));
        }
        let mut ids: Vec<Id> = by_player.into_iter().flat_map(leaders).collect();
        ids.sort_unstable();
        ids
    }

    /// The player's games of `mode` on a sequence new to them. Dailies come in order of date.
    pub(super) fn first_attempts(&self, player: PlayerId, mode: Mode) -> Vec<(Id, &Summary)> {
        first_attempts(self.summaries(player, mode).collect())
    }

    fn ranks(&self, player: PlayerId, variant: Variant) -> impl Iterator<Item = Rank> {
        let attempts = self.first_attempts(player, variant.mode());
        attempts.into_iter().flat_map(Rank::all_of).filter(move |rank| rank.variant == variant)
    }
}

/// Within a variant the higher score sorts first, and of equal scores the game that ended first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    variant: Variant,
    score: Reverse<Score>,
    ended_at: u64,
    id: Id,
}

impl Rank {
    fn all_of((id, game): (Id, &Summary)) -> impl Iterator<Item = Self> {
        let ended_at = game.ended_at();
        game.ranked_scores().map(move |(variant, score)| Self {
            variant,
            score: Reverse(score),
            ended_at,
            id,
        })
    }

    fn best(self) -> Best {
        Best { score: self.score.0, id: self.id }
    }
}

/// Of one player's games, the best in each variant.
fn leaders(games: Vec<(Id, &Summary)>) -> Vec<Id> {
    let mut ranks: Vec<_> = first_attempts(games).into_iter().flat_map(Rank::all_of).collect();
    ranks.sort_unstable();
    ranks.dedup_by_key(|rank| rank.variant);
    ranks.into_iter().map(|rank| rank.id).collect()
}

/// Two devices can each hold a first attempt at one Daily, and then only the earlier is kept.
fn first_attempts(games: Vec<(Id, &Summary)>) -> Vec<(Id, &Summary)> {
    let unseen = games.into_iter().filter(|(_, game)| game.mark != Some(Mark::Known));
    let (mut dailies, others): (Vec<_>, Vec<_>) =
        unseen.partition(|(_, game)| game.variant.mode() == Mode::Daily);
    dailies.sort_unstable_by_key(|&(id, game)| (game.day, id));
    dailies.dedup_by_key(|(_, game)| game.day);
    [dailies, others].concat()
}
