//! `localStorage`, as the storage that the records ask for.

use simon_core::records::{Storage, StorageError};

use crate::browser::storage::{LocalStorage, Refusal};

impl Storage for LocalStorage {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.list_keys()?)
    }

    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        Ok(self.set_item(key, value)?)
    }

    fn remove(&self, key: &str) {
        self.remove_item(key);
    }
}

impl From<Refusal> for StorageError {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Blocked => Self::Blocked,
            Refusal::Full => Self::Full,
        }
    }
}
