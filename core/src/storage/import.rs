//! Writes what a file brings, and counts what is written and what is left out. `records/import.rs` decides
//! what it brings.

use std::collections::HashMap;

use super::archive::Archive;
use super::backend::StorageError;
use super::file::File;
use super::refusal::ImportError;
use super::values;
use crate::game::{Record, RecordError};
use crate::records::{Change, Id, Imported, Key};

impl Archive {
    /// Adds what is new in the exported file `text`. Nothing is written unless the whole file is valid, and
    /// nothing is removed to make room. What does not fit is left out, and importing the file again adds it.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let file = File::read(text)?;
        // This tab's own unsaved values have the first call on any room.
        self.retry();
        let (mut changes, mut report) =
            self.records.plan_import(&file.records).ok_or(ImportError::TooManyPlayers)?;
        report.is_garbled = text.contains(char::REPLACEMENT_CHARACTER);
        if report.is_whole {
            // The file's players take the place of the blank one that this device made.
            self.take_unstored();
        } else if !changes.is_empty() {
            self.store_unstored();
        }
        // A player whose stored value is unreadable has a nameless substitute in memory, and so looked known.
        for theirs in file.records.players.values() {
            let key = Key::Player(theirs.id);
            if self.unreadable_error(key).is_some() && changes.iter().all(|change| change.key() != key) {
                changes.push(Change::Player(theirs.clone()));
            }
        }

        let mut importer = Importer { archive: self, report, replays: file.replays, has_room: true };
        for change in changes {
            importer.add(change);
        }
        let replays = std::mem::take(&mut importer.replays);
        for (id, text) in importer.archive.records.matching_replays(&file.records, replays) {
            importer.add_replay(id, text);
        }
        let report = importer.report;
        self.complete();
        Ok(report)
    }
}

/// An import under way.
struct Importer<'a> {
    archive: &'a mut Archive,
    report: Imported,
    /// The file's replays, by their games' ids. A game that is left out takes its replay with it.
    replays: HashMap<Id, String>,
    /// Storage has refused nothing so far. After one refusal nothing more is tried, so that no game is stored
    /// without its player, and a full device is not asked thousands of times.
    has_room: bool,
}

impl Importer<'_> {
    /// Writes one change other than a new replay, unless it would cover a value that has to stay.
    fn add(&mut self, change: Change) {
        let error_at = |key| self.archive.unreadable_error(key);
        let stored_error = match change.key() {
            // A paused game could never be finished if its result's key is taken.
            Key::Unfinished(id) => error_at(Key::Unfinished(id)).or(error_at(Key::Game(id))),
            key => error_at(key),
        };
        match (stored_error, &change) {
            (None, _) => self.write(change, false),
            // A finished game never changes, so the file's copy is what the damaged one was.
            (Some(StorageError::Damaged), Change::Game(..)) => self.write(change, true),
            (Some(error), _) => self.leave_out(&change, error),
        }
    }

    /// Writes the replay of finished game `id`, if storage has none or a damaged one.
    fn add_replay(&mut self, id: Id, text: String) {
        let Some(stored) = self.archive.replay(id) else {
            return self.write(Change::Replay(id, text), false);
        };
        if stored == text {
            return;
        }
        match Record::parse_finished(&stored) {
            Err(RecordError::Newer) => self.leave_out(&Change::Replay(id, text), StorageError::Newer),
            Err(_) if Record::parse_finished(&text).is_ok() => self.write(Change::Replay(id, text), true),
            _ => {}
        }
    }

    /// Makes the change in storage and in memory, or leaves it out if there is no room. `is_repair` says that it
    /// replaces a damaged value.
    fn write(&mut self, change: Change, is_repair: bool) {
        let key = change.key();
        self.has_room =
            self.has_room && self.archive.write_now(key, values::write(&change).as_deref()).is_ok();
        if !self.has_room {
            return self.leave_out(&change, StorageError::Full);
        }
        self.report.count_written(&change, &self.archive.records);
        if is_repair {
            self.report.repaired.count(&change, &self.archive.records);
        }
        self.archive.records.apply(change);
        if let Key::Game(id) = key {
            // Storage may still hold the replay of a game that was damaged, or an unreadable paused copy.
            self.archive.unreadable.remove(&key);
            self.archive.read(Key::Unfinished(id));
            self.archive.read(Key::Replay(id));
        }
    }

    /// Counts a change that is not made because of `error`.
    fn leave_out(&mut self, change: &Change, error: StorageError) {
        let counts = match error {
            StorageError::Full | StorageError::Blocked => &mut self.report.no_room,
            StorageError::Damaged => &mut self.report.damaged_here,
            StorageError::Newer => &mut self.report.newer_here,
        };
        counts.count(change, &self.archive.records);
        if let Change::Game(id, _) = change
            && self.replays.remove(id).is_some()
        {
            counts.replays += 1;
        }
    }
}
