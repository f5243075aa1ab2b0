//! The one way to change the records, and what happens when storage is full or another tab is ahead.

use super::archive::Archive;
use super::backend::StorageError;
use super::{room, values};
use crate::older;
use crate::records::{Change, Id, Key, PlayerId, UnfinishedGame};

impl Archive {
    /// Makes the changes in memory, and writes them in order. Those that storage refuses wait for
    /// [`Self::retry`], except for a replay, and the error says why. Where another tab has taken a duel further, its
    /// copy stands. Where it has taken a game further, its copy stands and none of the changes is made.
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
            let key = change.key();
            let text = values::write(&change).or_else(|| older::removal_marker(&self.records, key));
            // A game is saved at every round. That, and the settings, change no best or list.
            let is_progress =
                matches!(&change, Change::Unfinished(game) if self.records.unfinished(game.id).is_some());
            if !is_progress && key != Key::Settings {
                self.revision += 1;
            }
            self.records.apply(change);
            outcome = outcome.and(self.write(key, text));
        }
        outcome
    }

    /// Makes those of the changes that fit in storage as it is, and drops the others. Unlike [`Self::commit`] it
    /// removes no replay to make room, as an import must not.
    pub fn commit_what_fits(&mut self, changes: Vec<Change>) {
        for change in changes {
            let key = change.key();
            let is_writable = self.unreadable_error(key).is_none();
            if is_writable && self.write_now(key, values::write(&change).as_deref()).is_ok() {
                self.records.apply(change);
                self.revision += 1;
            }
        }
    }

    /// Drops an unfinished game in which nothing was played, unless another tab has played it since.
    pub fn discard(&mut self, game: UnfinishedGame) {
        let key = Key::Unfinished(game.id);
        if !self.yield_game(&Change::Unfinished(game)) {
            _ = self.commit([Change::Remove(key)]);
        }
    }

    /// Tries again to write whatever storage has refused, unless another tab has overtaken it meanwhile.
    pub fn retry(&mut self) {
        let pending: Vec<Key> = self.writer.pending.keys().copied().collect();
        for &key in &pending {
            // An earlier turn of this loop may have dropped it.
            let Some((text, _)) = self.writer.pending.get(&key).cloned() else { continue };
            let is_overtaken = values::read(key, &text)
                .is_ok_and(|change| self.yield_game(&change) || self.yield_duel(&change));
            if !is_overtaken {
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

    /// Stores what loading added to the records, such as the first player of an empty device. Reading never
    /// writes, so this waits until something that relies on it is about to be stored.
    pub(super) fn store_unstored(&mut self) {
        for key in self.take_unstored() {
            let text = match key {
                Key::Player(id) => self.records.players.get(&id).map(values::to_json),
                Key::Duel(local_id) => self.records.duel(local_id).map(values::to_json),
                Key::Settings => Some(values::to_json(&self.records.settings)),
                _ => None,
            };
            if text.is_some() {
                _ = self.write(key, text);
            }
            // This id is taken now. If everything is erased, the next first player needs another.
            if key == Key::Player(self.new_player) {
                self.new_player = PlayerId(Id::derived_from(&self.new_player.0.to_string()));
            }
        }
    }

    /// Stores `text` under `key`, or with `None` removes the value, and makes room if need be. It never
    /// touches a value that could not be read.
    ///
    /// A value waits in `pending` if storage still refuses it, except for a replay, which is given up. It also
    /// waits, without being tried, if it depends on a value that is waiting, as a replay does on its game.
    fn write(&mut self, key: Key, text: Option<String>) -> Result<(), StorageError> {
        if let Some(error) = self.unreadable_error(key) {
            return Err(error);
        }
        let Some(text) = text else { return self.write_now(key, None) };
        if let Key::Game(id) = key {
            self.writer.pending.remove(&Key::Unfinished(id));
        }
        if let Some(error) = self.writer.error_of_dependency(key) {
            self.writer.pending.insert(key, (text, error));
            return Err(error);
        }
        let outcome = match self.write_now(key, Some(&text)) {
            Err(StorageError::Full) => self.write_making_room(key, &text),
            outcome => outcome,
        };
        let Err(error) = outcome else { return Ok(()) };
        if let Key::Replay(_) = key {
            self.writer.pending.remove(&key);
            self.records.apply(Change::Remove(key));
            self.lost_replays.not_saved += 1;
        } else {
            self.writer.pending.insert(key, (text, error));
        }
        Err(error)
    }

    /// Stores `text` under `key`, or with `None` removes the value. It makes no room, and keeps nothing for another
    /// try. A finished game takes the place of its unfinished copy, unless that one is unreadable.
    pub(super) fn write_now(&mut self, key: Key, text: Option<&str>) -> Result<(), StorageError> {
        match text {
            Some(text) => self.writer.set(key, text)?,
            None => self.writer.remove(key),
        }
        if let Key::Game(id) = key
            && text.is_some()
            && self.unreadable_error(Key::Unfinished(id)).is_none()
        {
            self.writer.remove(Key::Unfinished(id));
        }
        Ok(())
    }

    /// Stores `text` under `key` in full storage, by removing as few replays as it takes. A finished game may also
    /// take the room of its own unfinished copy. If all that is not enough, nothing is removed.
    fn write_making_room(&mut self, key: Key, text: &str) -> Result<(), StorageError> {
        let (found_at_revision, _) = self.best_games;
        if found_at_revision != self.revision {
            self.best_games = (self.revision, self.records.best_games());
        }
        let (_, best_games) = &self.best_games;
        let spare = room::spare_keys(&self.records, best_games, key);
        for removed in room::displace(&mut self.writer, spare, key, text)? {
            if let Key::Replay(_) = removed {
                self.lost_replays.removed += 1;
            }
            self.records.apply(Change::Remove(removed));
        }
        Ok(())
    }

    /// Gives way to another tab, if it has finished this change's game or played it further. Returns whether it
    /// did: the stored copy has then been read into memory, and the change must be dropped. For a change that is
    /// not to a game it returns false.
    fn yield_game(&mut self, change: &Change) -> bool {
        let (id, ours) = match change {
            Change::Game(id, summary) => (*id, summary),
            Change::Unfinished(game) => (game.id, &game.summary),
            _ => return false,
        };
        let was_played_further = match self.stored(Key::Unfinished(id)) {
            Some(Change::Unfinished(theirs)) => theirs.summary.got_further_than(ours),
            _ => false,
        };
        let is_overtaken = was_played_further || self.writer.stored(Key::Game(id)).is_some();
        if is_overtaken {
            self.refresh_keys([Key::Game(id), Key::Unfinished(id), Key::Replay(id)]);
        }
        is_overtaken
    }

    /// Gives way to another tab, if it has taken this change's duel further, or taken the same step first. Returns
    /// whether it did, as [`Self::yield_game`] does.
    fn yield_duel(&mut self, change: &Change) -> bool {
        let Change::Duel(ours) = change else { return false };
        let is_overtaken =
            matches!(self.stored(change.key()), Some(Change::Duel(theirs)) if theirs.stands_against(ours));
        if is_overtaken {
            self.refresh_keys([change.key()]);
        }
        is_overtaken
    }

    /// The value that storage really holds, whatever is waiting to be written. `None` if it is absent or unreadable.
    fn stored(&self, key: Key) -> Option<Change> {
        values::read(key, &self.writer.stored(key)?).ok()
    }
}
