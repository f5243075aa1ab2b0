//! Exports the records, and adds a file's to them.

use super::archive::Archive;
use super::export::{self, ImportError};
use super::values;
use crate::records::{Change, Imported};

impl Archive {
    /// The first player is stored first, so that the file names them as this device always will.
    pub fn export(&mut self) -> String {
        self.store_unstored();
        export::write(&self.records, |id| self.replay(id))
    }

    /// Nothing is written unless the whole file is valid, and nothing is removed to make room. What does not
    /// fit is left out, and importing the file again adds it.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let (file, replays) = export::read(text)?;
        self.retry();
        let changes = self.records.import(&file).ok_or(ImportError::TooManyPlayers)?;
        let is_whole = self.records.is_unused();
        if is_whole {
            (self.unstored, self.player_in_settings) = Default::default();
        } else if !changes.is_empty() {
            self.store_unstored();
        }
        let is_garbled = text.contains(char::REPLACEMENT_CHARACTER);
        let mut report = Imported { is_whole, is_garbled, ..Imported::default() };
        let has_room = self.add(changes, true, &mut report);
        self.add(self.records.new_replays(&file, replays), has_room, &mut report);
        report.already_here =
            file.games.keys().filter(|&&id| self.records.summary(id).is_some()).count() - report.added;
        self.complete();
        Ok(report)
    }

    /// Makes the changes until storage refuses one, and counts them all. Returns whether there is still room.
    fn add(&mut self, mut changes: Vec<Change>, mut has_room: bool, report: &mut Imported) -> bool {
        changes.retain(|change| self.unreadable_error(change.key()).is_none());
        for change in changes {
            has_room = has_room && self.write_now(change.key(), values::write(&change).as_deref()).is_ok();
            report.count(&change, has_room, &self.records);
            if has_room {
                self.records.apply(change);
            }
        }
        has_room
    }
}
