//! What Scores shows. All of it is worked out from the games, and none of it is stored.

use super::bests::Best;
use super::progress::Progress;
use crate::game::{Mode, Variant};
use crate::records::{Entry, Id, PlayerId, Records, Summary};

const HIGH_SCORES: usize = 10;

/// The games that Scores lists together: those of one mode and options, or all of Practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Group(Variant);

impl Group {
    pub fn of(variant: Variant) -> Self {
        Self(if variant.mode() == Mode::Practice { Mode::Practice.into() } else { variant })
    }

    pub fn variant(self) -> Variant {
        self.0
    }

    /// Whether its games have different rules, so that their scores cannot be compared.
    pub fn is_mixed(self) -> bool {
        self.0.mode() == Mode::Practice
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    /// Every game, latest first.
    pub games: Vec<Id>,
    /// Those of `games` that hold a best. Each Practice task has its own.
    pub best_games: Vec<Id>,
    pub best: Option<Best>,
    /// Best first.
    pub high_scores: Vec<Best>,
    /// The games that `progress` is made of, oldest first.
    pub charted: Vec<Id>,
    pub progress: Progress,
}

impl Records {
    /// All that Scores shows of the player's games in `group`. Practice, whose tasks differ, and Party, which
    /// sets no best, get only the list of games.
    pub fn statistics(&self, player: PlayerId, group: Group) -> Statistics {
        let listed = self.games_of(player).rev().filter(|entry| Group::of(entry.summary.variant) == group);
        let games: Vec<Id> = listed.map(|entry| entry.id).collect();
        let bests = self.best_games_of(player);
        let best_games = games.iter().copied().filter(|id| bests.contains(id)).collect();
        let mut statistics = Statistics { games, best_games, ..Statistics::default() };
        let variant = group.variant();
        if !group.is_mixed() && variant.rules().ranks() {
            statistics.best = self.best(player, variant, None);
            statistics.high_scores = self.high_scores(player, variant);
            statistics.high_scores.truncate(HIGH_SCORES);
            let (charted, games): (_, Vec<_>) = self.comparable_games(player, variant).into_iter().unzip();
            statistics.charted = charted;
            statistics.progress = Progress::of(&games);
        }
        statistics
    }

    /// The groups in which the player has a finished game, in the picker's order. A game of Encore that began
    /// with Strict on and went on without counts for both.
    pub fn groups_played(&self, player: PlayerId) -> Vec<Group> {
        let mut groups = Vec::new();
        for Entry { summary, .. } in self.games_of(player) {
            let strict = summary.strict.map(|_| summary.variant.with_strict(true));
            for group in [summary.variant].into_iter().chain(strict).map(Group::of) {
                if let Err(position) = groups.binary_search(&group) {
                    groups.insert(position, group);
                }
            }
        }
        groups
    }

    /// The games on the chart of `variant`: finished, counting in full and not quit. Oldest first.
    pub(super) fn comparable_games(&self, player: PlayerId, variant: Variant) -> Vec<(Id, &Summary)> {
        self.first_attempts(player, Some(variant.mode()))
            .into_iter()
            .filter(|game| game.summary.variant == variant && self.entry(game.id).is_some())
            .filter(|game| game.count.is_whole && !game.summary.was_quit())
            .map(|game| (game.id, game.summary))
            .collect()
    }
}
