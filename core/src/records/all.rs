//! Everything that a device keeps, and the changes that can be made to it.

use std::collections::BTreeMap;

use super::duels::Duel;
use super::friends::Friend;
use super::games::{Entry, Summary, UnfinishedGame};
use super::id::{Id, PlayerId};
use super::players::{Player, Roster};
use super::settings::Settings;

/// All that is stored, except the text of the replays. Other files add the questions that can be asked of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// Those who were merged into another are here too.
    pub(crate) players: Roster,
    /// The finished games. Ids sort oldest first.
    pub(crate) games: BTreeMap<Id, Entry>,
    /// The games that are paused or being played.
    pub(crate) unfinished: BTreeMap<Id, UnfinishedGame>,
    /// By their `local_id`, which names one side's value, and not by the `shared_id` that both sides share.
    pub(crate) duels: BTreeMap<Id, Duel>,
    /// The Daily results that came by link, of all dates, from the greatest length down.
    pub(crate) friends: Vec<Friend>,
    pub settings: Settings,
}

/// Names one stored value. The order of the variants is the order in which they are loaded, and in which
/// refused writes are tried again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Key {
    Player(PlayerId),
    Game(Id),
    Unfinished(Id),
    Duel(Id),
    Friends,
    Settings,
    Replay(Id),
}

/// Sets or removes one stored value. Each is one write, so it is whole or it did not happen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Player(Player),
    /// A finished game, which takes the place of its unfinished one.
    Game(Id, Summary),
    Unfinished(UnfinishedGame),
    Duel(Duel),
    Friends(Vec<Friend>),
    Settings(Settings),
    /// A finished game's record. Only storage keeps the text, which is long.
    Replay(Id, String),
    Remove(Key),
}

impl Change {
    /// The value that this sets or removes.
    pub fn key(&self) -> Key {
        match self {
            Self::Player(player) => Key::Player(player.id),
            Self::Game(id, _) => Key::Game(*id),
            Self::Unfinished(game) => Key::Unfinished(game.id),
            Self::Duel(duel) => Key::Duel(duel.local_id),
            Self::Friends(_) => Key::Friends,
            Self::Settings(_) => Key::Settings,
            Self::Replay(id, _) => Key::Replay(*id),
            Self::Remove(key) => *key,
        }
    }
}

impl Records {
    /// Makes a change in memory only. `Archive::commit` calls this, and writes the change to storage too.
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Player(player) => _ = self.players.edit().insert(player.id, player),
            Change::Game(id, summary) => {
                let has_replay = self.entry(id).is_some_and(|entry| entry.has_replay);
                self.unfinished.remove(&id);
                self.games.insert(id, Entry { id, summary, has_replay });
            }
            Change::Unfinished(game) => _ = self.unfinished.insert(game.id, game),
            Change::Duel(duel) => _ = self.duels.insert(duel.local_id, duel),
            Change::Friends(friends) => self.friends = friends,
            Change::Settings(settings) => self.settings = settings,
            Change::Replay(id, _) => self.set_has_replay(id, true),
            Change::Remove(Key::Player(id)) => _ = self.players.edit().remove(&id),
            Change::Remove(Key::Game(id)) => _ = self.games.remove(&id),
            Change::Remove(Key::Unfinished(id)) => _ = self.unfinished.remove(&id),
            Change::Remove(Key::Duel(local_id)) => _ = self.duels.remove(&local_id),
            Change::Remove(Key::Friends) => self.friends.clear(),
            Change::Remove(Key::Settings) => self.settings = Settings::default(),
            Change::Remove(Key::Replay(id)) => self.set_has_replay(id, false),
        }
    }

    /// A finished game. `None` if it is unknown or unfinished.
    pub fn entry(&self, id: Id) -> Option<&Entry> {
        self.games.get(&id)
    }

    /// A game that is paused or being played. `None` if it is unknown or finished.
    pub fn unfinished(&self, id: Id) -> Option<&UnfinishedGame> {
        self.unfinished.get(&id)
    }

    /// The summary of a game, finished or not.
    pub fn summary(&self, id: Id) -> Option<&Summary> {
        self.entry(id).map(|entry| &entry.summary).or(self.unfinished(id).map(|game| &game.summary))
    }

    /// Every game: the finished ones, then the others.
    pub(crate) fn summaries(&self) -> impl Iterator<Item = (Id, &Summary)> {
        let finished = self.games.values().map(|entry| (entry.id, &entry.summary));
        finished.chain(self.unfinished.values().map(|game| (game.id, &game.summary)))
    }

    /// One side of a duel.
    pub fn duel(&self, local_id: Id) -> Option<&Duel> {
        self.duels.get(&local_id)
    }

    /// Notes whether storage holds the record of a finished game.
    fn set_has_replay(&mut self, id: Id, has_replay: bool) {
        if let Some(entry) = self.games.get_mut(&id) {
            entry.has_replay = has_replay;
        }
    }
}
