//! The archive, the settings and the date, as signals kept in step with storage.

use leptos::prelude::*;

use super::notices::Notices;
use crate::browser::clock;
use crate::browser::storage::{LocalStorage, StorageError};
use crate::history::{Archive, Day, Key, Settings, Shelf, Trouble};

#[derive(Clone, Copy)]
pub struct Saves {
    pub(super) archive: RwSignal<Archive>,
    pub(super) settings: RwSignal<Settings>,
    today: RwSignal<Day>,
    notices: Notices,
}

impl Saves {
    pub(super) fn load(notices: Notices) -> Self {
        let saves = Self {
            archive: RwSignal::default(),
            settings: RwSignal::default(),
            today: RwSignal::default(),
            notices,
        };
        saves.reread(None);
        saves.check_date();
        saves
    }

    pub fn archive<T>(self, read: impl FnOnce(&Archive) -> T) -> T {
        read(&self.archive.read())
    }

    pub fn settings<T>(self, read: impl FnOnce(&Settings) -> T) -> T {
        read(&self.settings.read())
    }

    pub fn today(self) -> Day {
        self.today.get()
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.get_untracked();
        change(&mut settings);
        self.adopt_settings(settings);
    }

    fn adopt_settings(self, settings: Settings) {
        if settings != *self.settings.read_untracked() {
            self.write(|archive, shelf| settings.save(shelf, archive));
            self.settings.set(settings);
        }
    }

    /// Changes the archive, and tells the player if storage did not follow.
    pub(super) fn write(self, change: impl FnOnce(&mut Archive, &dyn Shelf) -> Result<(), Trouble>) {
        let outcome = change(&mut self.archive.write(), &LocalStorage::open());
        self.notices.report(outcome);
    }

    /// Reads one key again, or with `None` all of them.
    pub(super) fn reread(self, key: Option<Key>) {
        self.write(|archive, shelf| match key {
            Some(key) => archive.refresh(shelf, key),
            None => archive.load(shelf),
        });
        if matches!(key, None | Some(Key::Settings(_))) {
            let (settings, trouble) = Settings::load(&LocalStorage::open());
            self.notices.report(trouble.map_or(Ok(()), Err));
            // With none stored, only their removal says that those in memory should go.
            if settings.is_some() || key.is_some() {
                self.settings.set(settings.unwrap_or_default());
            }
        }
    }

    pub(super) fn check_date(self) -> Day {
        let (year, month, day) = clock::local_date();
        let today = Day::from_date(year, month, day).unwrap_or_default();
        if today != self.today.get_untracked() {
            self.today.set(today);
        }
        today
    }
}

impl Shelf for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, Trouble> {
        self.keys().map_err(trouble)
    }

    fn get(&self, key: &str) -> Option<String> {
        self.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Trouble> {
        self.set(key, value).map_err(trouble)
    }

    fn remove(&self, key: &str) {
        self.remove(key);
    }
}

fn trouble(error: StorageError) -> Trouble {
    match error {
        StorageError::Blocked => Trouble::Blocked,
        StorageError::Full => Trouble::Full,
    }
}
