//! Every game and player that this browser knows of, in memory.

use std::collections::BTreeMap;

use super::id::Id;
use super::summary::Summary;
use super::unfinished::UnfinishedGame;
use crate::game::{Mode, Variant};
use crate::records::{Duel, Friend, Key, Name, Player, PlayerId};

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
    /// As stored, in order of `uid`. [`Archive::duels`](crate::records::Archive::duels) gives a player's.
    pub(crate) duels: Vec<Duel>,
    /// The longest comes first.
    pub(crate) friends: Vec<Friend>,
}

impl History {
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// If there is no such player, this is the first in the list, so that no game is ever out of reach.
    pub fn player(&self, id: PlayerId) -> &Player {
        &self.players[self.position_of(id)]
    }

    pub fn find_player(&self, id: PlayerId) -> Option<&Player> {
        Some(self.player(id)).filter(|player| player.id() == id)
    }

    /// Whose game it is. A Party is nobody's.
    pub fn owner(&self, game: &Summary) -> Option<&Player> {
        (!game.is_party()).then(|| self.player(game.player))
    }

    /// The name to show with a game: its player's name now. A Party, and a game whose player has no name,
    /// keep the one that they were stored with.
    pub fn name_of<'a>(&'a self, game: &'a Summary) -> &'a Name {
        self.owner(game).map(|player| &player.name).filter(|name| !name.is_empty()).unwrap_or(&game.name)
    }

    /// The name to use with a friend who calls the player `called`. If the player has played under that
    /// name it stays, because the friend's device would take a new one for another person.
    pub fn name_for_friend(&self, player: PlayerId, called: &Name) -> Name {
        let has_played_as = self.own_games(player).any(|game| called.matches(&game.summary.name));
        if has_played_as { called.clone() } else { self.player(player).name.for_friends() }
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

    /// A player's own finished games, oldest first.
    pub fn own_games(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &Entry> {
        self.games_of(player).filter(|entry| !entry.summary.is_party())
    }

    /// The ids of a player's own games, finished or not.
    pub(crate) fn own_ids(&self, player: PlayerId) -> Vec<Id> {
        let own = self.all_summaries().filter(|(_, game)| !game.is_party() && self.is_shown_to(game, player));
        own.map(|(id, _)| id).collect()
    }

    /// The finished games that a player sees, which are their own and every Party, oldest first.
    pub fn games_of(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &Entry> {
        self.games.values().filter(move |entry| self.is_shown_to(&entry.summary, player))
    }

    /// The unfinished games that a player sees, oldest first.
    pub fn unfinished_of(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &UnfinishedGame> {
        self.unfinished.values().filter(move |game| self.is_shown_to(&game.summary, player))
    }

    /// The games of one mode that a player sees: the finished ones, then the others.
    pub(crate) fn summaries(&self, player: PlayerId, mode: Mode) -> impl Iterator<Item = (Id, &Summary)> {
        let of_mode = self.all_summaries().filter(move |(_, summary)| summary.variant.mode() == mode);
        of_mode.filter(move |(_, summary)| self.is_shown_to(summary, player))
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

    /// Where a game is stored.
    pub(crate) fn key_of(&self, id: Id) -> Key {
        if self.games.contains_key(&id) { Key::Game(id) } else { Key::Unfinished(id) }
    }

    pub(crate) fn set_player(&mut self, id: Id, player: PlayerId) {
        let finished = self.games.get_mut(&id).map(|entry| &mut entry.summary);
        if let Some(summary) = finished.or(self.unfinished.get_mut(&id).map(|game| &mut game.summary)) {
            summary.player = player;
        }
    }

    pub(crate) fn set_has_replay(&mut self, id: Id, has_replay: bool) {
        if let Some(entry) = self.games.get_mut(&id) {
            entry.has_replay = has_replay;
        }
    }

    fn is_shown_to(&self, summary: &Summary, player: PlayerId) -> bool {
        summary.player == player || self.owner(summary).is_none_or(|owner| owner.id() == player)
    }
}
