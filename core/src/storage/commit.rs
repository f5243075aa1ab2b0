//! The one way to change the records, and what happens when storage is full or another tab is ahead.

use super::archive::Archive;
use super::backend::StorageError;
use super::{room, values};
use crate::older;
use crate::records::{Change, Id, Key, PlayerId, UnfinishedGame};

impl Archive {
    /// Makes the changes in memory, and writes them in order. Those that storage refuses wait for
    /// [`Self::retry`], and the error says why. Where another tab has taken a game or a duel further, its
    /// copy stands, and what came with that game is dropped.
    pub fn commit(&mut self, changes: impl IntoIterator<Item = Change>) -> Result<(), StorageError> {
        let changes: Vec<Change> = changes.into_iter().collect();
        if changes.iter().any(|change| self.yield_game(change)) {
            return Ok(());
        }
        let mut outcome = Ok(());
        for change in changes {
            if self.yield_duel(&change) {
                continue;
            }
            self.store_unstored();
            let (key, text) = (change.key(), self.text_for(&change));
            let is_progress =
                matches!(key, Key::Unfinished(id) if text.is_some() && self.records.unfinished(id).is_some());
            self.revision += u64::from(!is_progress && key != Key::Settings);
            self.records.apply(change);
            outcome = outcome.and(self.write(key, text));
        }
        outcome
    }

    /// Drops an unfinished game in which nothing was played, unless another tab has played it since.
    pub fn discard(&mut self, game: UnfinishedGame) {
        let key = Key::Unfinished(game.id);
        if !self.yield_game(&Change::Unfinished(game)) {
            _ = self.commit([Change::Remove(key)]);
        }
    }

    /// Tries again whatever storage has refused.
    pub fn retry(&mut self) {
        let pending: Vec<Key> = self.writer.pending.keys().copied().collect();
        for &key in &pending {
            // An earlier turn of this loop may have dropped it.
            let Some((text, _)) = self.writer.pending.get(&key).cloned() else { continue };
            if !values::read(key, &text).is_ok_and(|it| self.yield_game(&it) || self.yield_duel(&it)) {
                _ = self.write(key, Some(text));
            }
        }
        if self.writer.pending.len() < pending.len() {
            self.revision += 1;
            // Storage was blocked at the last load, and may hold games that have not been read.
            if self.load_error.is_some() {
                self.load();
            }
        }
    }

    fn text_for(&self, change: &Change) -> Option<String> {
        match *change {
            Change::Remove(Key::Duel(uid)) if self.records.summary(uid).is_some() => {
                Some(older::REMOVED_DUEL.into())
            }
            _ => values::write(change),
        }
    }

    /// Stores what loading worked out, which later values rely on.
    pub(super) fn store_unstored(&mut self) {
        self.player_in_settings = None;
        for key in std::mem::take(&mut self.unstored) {
            let text = match key {
                Key::Player(id) => self.records.players.get(&id).map(values::to_json),
                Key::Duel(uid) => self.records.duel(uid).map(values::to_json),
                Key::Settings => Some(values::to_json(&self.records.settings)),
                _ => None,
            };
            if text.is_some() {
                _ = self.write(key, text);
            }
            // If this player is ever erased, the next is somebody else.
            if key == Key::Player(self.new_player) {
                self.new_player = PlayerId(Id::derived_from(&self.new_player.0.to_string()));
            }
        }
    }

    /// Makes room if need be. A value that still cannot be written is kept, unless it is only a replay.
    fn write(&mut self, key: Key, text: Option<String>) -> Result<(), StorageError> {
        if let Some(error) = self.unreadable_error(key) {
            return Err(error);
        }
        let Some(text) = text else { return self.write_now(key, None) };
        if let Key::Game(id) = key {
            self.writer.pending.remove(&Key::Unfinished(id));
        }
        let held_up = self.writer.held_up(key);
        let outcome = match held_up.map_or_else(|| self.write_now(key, Some(&text)), Err) {
            Err(StorageError::Full) if held_up.is_none() => self.write_making_room(key, &text),
            outcome => outcome,
        };
        match (outcome, key) {
            (Err(_), Key::Replay(_)) if held_up.is_none() => {
                self.writer.pending.remove(&key);
                self.records.apply(Change::Remove(key));
            }
            (Err(error), _) => _ = self.writer.pending.insert(key, (text, error)),
            (Ok(()), _) => {}
        }
        outcome
    }

    /// Writes at once or not at all. A result replaces its unfinished game.
    pub(super) fn write_now(&mut self, key: Key, text: Option<&str>) -> Result<(), StorageError> {
        match text {
            Some(text) => self.writer.set(key, text)?,
            None => self.writer.remove(key),
        }
        if let (Key::Game(id), Some(_)) = (key, text) {
            self.writer.remove(Key::Unfinished(id));
        }
        Ok(())
    }

    fn write_making_room(&mut self, key: Key, text: &str) -> Result<(), StorageError> {
        if self.best_games.0 != self.revision {
            self.best_games = (self.revision, self.records.best_games());
        }
        let spare = room::spare_keys(&self.records, &self.best_games.1, key);
        for removed in room::displace(&mut self.writer, spare, key, text)? {
            self.replays_removed += usize::from(matches!(removed, Key::Replay(_)));
            self.records.apply(Change::Remove(removed));
        }
        Ok(())
    }

    /// Whether storage holds a copy of this change's game that must not be written over. If so, that copy
    /// is read. Of two tabs that finish one game, the first result stands.
    fn yield_game(&mut self, change: &Change) -> bool {
        let (id, ours) = match change {
            Change::Game(id, summary) => (*id, summary),
            Change::Unfinished(game) => (game.id, &game.summary),
            _ => return false,
        };
        let is_overtaken = match self.stored(Key::Unfinished(id)) {
            Some(Change::Unfinished(theirs)) if theirs.summary.got_further_than(ours) => true,
            _ => self.writer.stored(Key::Game(id)).is_some(),
        };
        if is_overtaken {
            self.refresh_keys([Key::Game(id), Key::Unfinished(id), Key::Replay(id)]);
        }
        is_overtaken
    }

    /// The same for a duel.
    fn yield_duel(&mut self, change: &Change) -> bool {
        let Change::Duel(ours) = change else { return false };
        let is_overtaken =
            matches!(self.stored(change.key()), Some(Change::Duel(theirs)) if theirs.stands_against(ours));
        if is_overtaken {
            self.refresh_keys([change.key()]);
        }
        is_overtaken
    }

    /// What storage really holds, whatever is waiting to be written.
    fn stored(&self, key: Key) -> Option<Change> {
        values::read(key, &self.writer.stored(key)?).ok()
    }
}
