//! Every game and player that this browser knows of, in memory.

use std::collections::BTreeMap;

use super::id::Id;
use super::summary::Summary;
use super::unfinished::UnfinishedGame;
use crate::game::{Mode, Variant};
use crate::records::{Player, PlayerId};

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: Id,
    pub summary: Summary,
    pub has_replay: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    pub(crate) games: BTreeMap<Id, Entry>,
    pub(crate) unfinished: BTreeMap<Id, UnfinishedGame>,
    /// In order of id, which is the order they were added in. There is always at least one.
    pub(crate) players: Vec<Player>,
}

impl History {
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// If there is no such player, this is the first in the list, so that no game is ever out of reach.
    pub fn player(&self, id: PlayerId) -> &Player {
        &self.players[self.position_of(id)]
    }

    pub(crate) fn position_of(&self, id: PlayerId) -> usize {
        self.players.binary_search_by_key(&id, Player::id).unwrap_or(0)
    }

    pub fn entry(&self, id: Id) -> Option<&Entry> {
        self.games.get(&id)
    }

    pub fn unfinished(&self, id: Id) -> Option<&UnfinishedGame> {
        self.unfinished.get(&id)
    }

    /// Of a game, finished or not.
    pub(crate) fn summary(&self, id: Id) -> Option<&Summary> {
        self.entry(id).map(|entry| &entry.summary).or(self.unfinished(id).map(|game| &game.summary))
    }

    /// A player's finished games, oldest first.
    pub fn games_of(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &Entry> {
        self.games.values().filter(move |entry| self.belongs_to(&entry.summary, player))
    }

    /// A player's unfinished games, oldest first.
    pub fn unfinished_of(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &UnfinishedGame> {
        self.unfinished.values().filter(move |game| self.belongs_to(&game.summary, player))
    }

    /// A player's games of one mode: the finished ones, then the others.
    pub(crate) fn summaries(&self, player: PlayerId, mode: Mode) -> impl Iterator<Item = (Id, &Summary)> {
        let of_mode = self.all_summaries().filter(move |(_, summary)| summary.variant.mode() == mode);
        of_mode.filter(move |(_, summary)| self.belongs_to(summary, player))
    }

    pub(crate) fn all_summaries(&self) -> impl Iterator<Item = (Id, &Summary)> {
        let finished = self.games.values().map(|entry| (entry.id, &entry.summary));
        finished.chain(self.unfinished.values().map(|game| (game.id, &game.summary)))
    }

    /// The game that opening `variant` brings back. Strict can change in mid-game, so it is ignored.
    pub fn waiting(&self, player: PlayerId, variant: Variant) -> Option<&UnfinishedGame> {
        let wanted = variant.with_strict(false);
        self.unfinished_of(player).rfind(|game| game.summary.variant.with_strict(false) == wanted)
    }

    pub(crate) fn set_has_replay(&mut self, id: Id, has_replay: bool) {
        if let Some(entry) = self.games.get_mut(&id) {
            entry.has_replay = has_replay;
        }
    }

    fn belongs_to(&self, summary: &Summary, player: PlayerId) -> bool {
        summary.player == player || self.player(summary.player).id() == player
    }
}
