//! The player's data, in and out.

use leptos::prelude::*;
use web_sys::File;

use super::saves::Saves;
use crate::browser::files;
use crate::browser::storage::LocalStorage;
use crate::history::{ImportError, Key, MOST_IMPORT_BYTES, count};

impl Saves {
    pub fn export_json(self) -> Option<File> {
        let json =
            self.archive.read_untracked().export(&LocalStorage::open(), &self.settings.read_untracked());
        files::make(&format!("simon-{}.json", self.check_date()), "application/json", &json.into())
    }

    pub fn export_csv(self) -> Option<File> {
        let csv = self.archive.read_untracked().csv();
        files::make(&format!("simon-{}.csv", self.check_date()), "text/csv", &csv.into())
    }

    /// Merges an export, and returns what to tell the player.
    pub async fn import(self, file: File) -> String {
        if file.size() > MOST_IMPORT_BYTES as f64 {
            return ImportError::TooLarge.message();
        }
        let bytes = files::read(&file).await.ok_or(ImportError::Unreadable);
        match bytes.and_then(|bytes| self.archive.write().import(&LocalStorage::open(), &bytes)) {
            Err(error) => error.message(),
            Ok(report) => {
                if report.refused == 0 {
                    self.reread(Some(Key::Settings(0)));
                }
                let mut message = format!("Added {}.", count(report.added, "game"));
                if report.already_here > 0 {
                    message += &format!(" You already had {}.", count(report.already_here, "game"));
                }
                if report.refused > 0 {
                    message += &format!(
                        " Storage is full or blocked, so {} did not fit.",
                        count(report.refused, "game")
                    );
                }
                message
            }
        }
    }

    pub(super) fn erase(self) {
        self.archive.write().erase(&LocalStorage::open());
        self.settings.set(Default::default());
    }
}
