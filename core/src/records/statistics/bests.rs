//! The one place that decides whether a score is a best.

use std::cmp::Reverse;

use crate::game::{Aids, Mode, Score, Variant};
use crate::records::{Id, Mark, Player, PlayerId, Records, Summary};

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

impl Records {
    /// Unfinished games count too. `except` leaves one game out, which gives the score for it to beat.
    pub fn best(&self, player: PlayerId, variant: Variant, except: Option<Id>) -> Option<Best> {
        self.ranks(player, variant).filter(|rank| Some(rank.id) != except).min().map(Rank::best)
    }

    pub fn standing(&self, id: Id, summary: &Summary) -> Standing {
        let ranks: Vec<_> = self.ranks(summary.player, summary.variant).collect();
        let is_whole = ranks.iter().any(|own| (own.id, own.score.0) == (id, summary.score));
        match ranks.into_iter().min().map(Rank::best) {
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

    /// Every game that holds a best for any player, with their assists or without, oldest first.
    pub(crate) fn best_games(&self) -> Vec<Id> {
        let either_way = |player: &Player| [player.aids, Aids::default()].map(|aids| (player.id, aids));
        let players = self.players().into_iter().flat_map(either_way);
        let mut games: Vec<Id> =
            players.flat_map(|(player, aids)| self.best_games_of(player, aids)).collect();
        games.sort_unstable();
        games.dedup();
        games
    }

    /// The player's best game in each variant.
    pub(super) fn best_games_of(&self, player: PlayerId, aids: Aids) -> Vec<Id> {
        let attempts = first_attempts(self.summaries_of(player));
        let mut ranks: Vec<_> = attempts.into_iter().flat_map(|game| Rank::all_of(game, aids)).collect();
        ranks.sort_unstable();
        ranks.dedup_by_key(|rank| rank.variant);
        ranks.into_iter().map(|rank| rank.id).collect()
    }

    /// The Dailies that were stored as first attempts, although their player has an earlier one of that date.
    pub fn repeated_dailies(&self, player: PlayerId) -> Vec<Id> {
        let attempts = self.first_attempts(player, Mode::Daily);
        let is_attempt =
            |id, day| attempts.binary_search_by_key(&(day, id), |&(id, game)| (game.day, id)).is_ok();
        let repeats =
            self.summaries_of(player).filter(|&(id, game)| is_first_daily(game) && !is_attempt(id, game.day));
        repeats.map(|(id, _)| id).collect()
    }

    /// The player's games of `mode` on a sequence new to them. Dailies come in order of date.
    pub(super) fn first_attempts(&self, player: PlayerId, mode: Mode) -> Vec<(Id, &Summary)> {
        first_attempts(self.summaries_of(player).filter(|(_, game)| game.variant.mode() == mode))
    }

    /// The player's aids as they are now, which decide whether their assisted games count.
    pub(super) fn aids_of(&self, player: PlayerId) -> Aids {
        self.player(player).map(|player| player.aids).unwrap_or_default()
    }

    fn ranks(&self, player: PlayerId, variant: Variant) -> impl Iterator<Item = Rank> {
        let (attempts, aids) = (self.first_attempts(player, variant.mode()), self.aids_of(player));
        let ranks = attempts.into_iter().flat_map(move |game| Rank::all_of(game, aids));
        ranks.filter(move |rank| rank.variant == variant)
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
    fn all_of((id, game): (Id, &Summary), aids: Aids) -> impl Iterator<Item = Self> {
        let ended_at = game.ended_at();
        game.ranked_scores(aids).map(move |(variant, score)| Self {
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

fn is_first_daily(game: &Summary) -> bool {
    game.variant.mode() == Mode::Daily && game.mark != Some(Mark::Known)
}

/// An import or a merge can give a player two first attempts at one Daily. Only the earlier counts.
fn first_attempts<'a>(games: impl Iterator<Item = (Id, &'a Summary)>) -> Vec<(Id, &'a Summary)> {
    let unseen = games.filter(|(_, game)| game.mark != Some(Mark::Known));
    let (mut dailies, others): (Vec<_>, Vec<_>) = unseen.partition(|(_, game)| is_first_daily(game));
    dailies.sort_unstable_by_key(|&(id, game)| (game.day, id));
    dailies.dedup_by_key(|(_, game)| game.day);
    [dailies, others].concat()
}
