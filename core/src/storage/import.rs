//! Exports the records, and adds a file's to them.

use super::archive::Archive;
use super::export::{self, ImportError};
use super::values;
use crate::records::Imported;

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
        let changes = self.records.import(&file, replays).ok_or(ImportError::TooManyPlayers)?;
        let is_whole = self.records.is_unused();
        if is_whole {
            (self.unstored, self.player_in_settings) = Default::default();
        } else if !changes.is_empty() {
            self.store_unstored();
        }
        let is_garbled = text.contains(char::REPLACEMENT_CHARACTER);
        let mut report = Imported { is_whole, is_garbled, ..Imported::default() };
        let mut is_full = false;
        for change in
            changes.into_iter().filter(|change| !self.is_unreadable(change.key())).collect::<Vec<_>>()
        {
            is_full = is_full || self.write_now(change.key(), values::write(&change).as_deref()).is_err();
            report.count(&change, !is_full, &self.records);
            if !is_full {
                self.records.apply(change);
            }
        }
        report.already_here =
            file.games.keys().filter(|&&id| self.records.summary(id).is_some()).count() - report.added;
        self.complete();
        Ok(report)
    }
}
