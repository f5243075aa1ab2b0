//! Every game this browser knows of, kept in step with storage.
//!
//! Each game has keys of its own, so two tabs never write over each other. Reading never writes, and a
//! value that cannot be read is never touched. A game that storage refuses still counts in memory.

use super::id::GameId;
use super::shelf::{self, Key, Shelf, Stored, Trouble};
use super::summary::{Run, Summary};
use crate::game::Record;

/// Replays are evicted this many at a time, since choosing them reads the whole archive.
const EVICTION_BATCH: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: GameId,
    pub summary: Summary,
    pub has_replay: bool,
    /// Storage has it.
    pub saved: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    /// In order of id, which is oldest first.
    pub(super) games: Vec<Entry>,
    pub(super) runs: Vec<Run>,
}

impl Archive {
    /// Reads everything afresh, keeping results that storage refused. Reports the first trouble met.
    pub fn load(&mut self, shelf: &dyn Shelf) -> Result<(), Trouble> {
        let keys = shelf.keys()?;
        self.games.retain(|entry| !entry.saved);
        self.runs.clear();

        let mut outcome = Ok(());
        let mut others = Vec::new();
        for (key, text) in keys.iter().filter_map(|text| Some((Key::parse(text)?, text))) {
            let Key::Game(id) = key else {
                others.push(key);
                continue;
            };
            match shelf.get(text).map(|value| Summary::read(&value)) {
                Some(Ok(summary)) => self.games.push(Entry { id, summary, has_replay: false, saved: true }),
                Some(Err(trouble)) => outcome = outcome.and(Err(trouble)),
                None => {}
            }
        }
        self.sort();
        for key in others {
            match key {
                Key::Replay(id) => self.note_replay(id, true),
                _ => outcome = outcome.and(self.refresh(shelf, key)),
            }
        }
        outcome
    }

    /// Reads one key again, after another tab changed it.
    pub fn refresh(&mut self, shelf: &dyn Shelf, key: Key) -> Result<(), Trouble> {
        let value = shelf.get(&key.text());
        match key {
            Key::Game(id) => match value {
                Some(value) => self.put(id, Summary::read(&value)?, true),
                None => self.games.retain(|entry| entry.id != id),
            },
            Key::Run(id) => {
                self.runs.retain(|run| run.id != id);
                if let Some(value) = value.filter(|_| self.entry(id).is_none()) {
                    self.runs
                        .push(Some(Run::read(&value)?).filter(|run| run.id == id).ok_or(Trouble::Damaged)?);
                }
            }
            Key::Replay(id) => self.note_replay(id, value.is_some()),
            Key::Settings(_) => {}
        }
        Ok(())
    }

    /// Does nothing once another tab has finished the game.
    pub fn save_run(&mut self, shelf: &dyn Shelf, run: Run) -> Result<(), Trouble> {
        if shelf.get(&Key::Game(run.id).text()).is_some() {
            return Ok(());
        }
        let (key, value) = (Key::Run(run.id), shelf::json(&run));
        self.runs.retain(|other| other.id != run.id);
        self.runs.push(run);
        self.write(shelf, key, &value)
    }

    pub fn drop_run(&mut self, shelf: &dyn Shelf, id: GameId) {
        self.runs.retain(|run| run.id != id);
        shelf.remove(&Key::Run(id).text());
    }

    /// Files a finished game, or files it again under another name. If another tab has finished it
    /// differently, that result stands. Only failing to save its summary is an error.
    pub fn finish(
        &mut self,
        shelf: &dyn Shelf,
        id: GameId,
        summary: Summary,
        record: &Record,
    ) -> Result<(), Trouble> {
        // The run goes first: it is larger than the summary, so its room is always enough.
        self.drop_run(shelf, id);
        let stored = shelf.get(&Key::Game(id).text()).map(|value| Summary::read(&value)).transpose()?;
        if let Some(first) = stored.filter(|stored| !stored.same_result(&summary)) {
            self.put(id, first, true);
            return self.refresh(shelf, Key::Replay(id));
        }
        let written = self.write(shelf, Key::Game(id), &shelf::json(&summary));
        self.put(id, summary, written.is_ok());
        if written.is_ok() && self.write(shelf, Key::Replay(id), &record.to_string()).is_ok() {
            self.note_replay(id, true);
        }
        written
    }

    /// Removes every key of this app, readable or not, and no other.
    pub fn erase(&mut self, shelf: &dyn Shelf) {
        shelf.keys().iter().flatten().filter(|key| shelf::is_ours(key)).for_each(|key| shelf.remove(key));
        *self = Self::default();
    }

    pub fn entry(&self, id: GameId) -> Option<&Entry> {
        self.position(id).ok().map(|index| &self.games[index])
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn replay(shelf: &dyn Shelf, id: GameId) -> Option<String> {
        shelf.get(&Key::Replay(id).text())
    }

    /// Writes, evicting replays for as long as that might make room.
    pub(super) fn write(&mut self, shelf: &dyn Shelf, key: Key, value: &str) -> Result<(), Trouble> {
        loop {
            match shelf.set(&key.text(), value) {
                Err(Trouble::Full) if self.evict_replays(shelf, matches!(key, Key::Game(_))) => {}
                outcome => return outcome,
            }
        }
    }

    /// Removes the oldest replays. Those of bests go last, and only `for_a_result`.
    fn evict_replays(&mut self, shelf: &dyn Shelf, for_a_result: bool) -> bool {
        let bests = self.best_games();
        let replays = || self.games.iter().filter(|entry| entry.has_replay).map(|entry| entry.id);
        let mut evicted: Vec<GameId> =
            replays().filter(|id| !bests.contains(id)).take(EVICTION_BATCH).collect();
        if evicted.is_empty() && for_a_result {
            evicted.extend(replays().next());
        }
        for &id in &evicted {
            shelf.remove(&Key::Replay(id).text());
            self.note_replay(id, false);
        }
        !evicted.is_empty()
    }

    fn put(&mut self, id: GameId, summary: Summary, saved: bool) {
        self.runs.retain(|run| run.id != id);
        match self.position(id) {
            Ok(index) => self.games[index] = Entry { summary, saved, ..self.games[index] },
            Err(index) => self.games.insert(index, Entry { id, summary, has_replay: false, saved }),
        }
    }

    pub(super) fn note_replay(&mut self, id: GameId, present: bool) {
        if let Ok(index) = self.position(id) {
            self.games[index].has_replay = present;
        }
    }

    pub(super) fn sort(&mut self) {
        self.games.sort_unstable_by_key(|entry| entry.id);
        self.games.dedup_by_key(|entry| entry.id);
    }

    fn position(&self, id: GameId) -> Result<usize, usize> {
        self.games.binary_search_by_key(&id, |entry| entry.id)
    }
}
