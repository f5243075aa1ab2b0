//! `localStorage`. Getting it can throw, and so can each write.

use js_sys::Object;
use leptos::prelude::window;
use simon_core::storage::{Storage, StorageError};
use wasm_bindgen::JsCast;

use super::support;

pub struct BrowserStorage(Option<web_sys::Storage>);

impl BrowserStorage {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        let storage = self.0.as_ref().ok_or(StorageError::Blocked)?;
        Ok(Object::keys(storage.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string()).collect())
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        let written = self.0.as_ref().ok_or(StorageError::Blocked)?.set_item(key, value);
        written.map_err(|error| match support::error_name(&error).as_str() {
            "QuotaExceededError" => StorageError::Full,
            _ => StorageError::Blocked,
        })
    }

    fn remove(&self, key: &str) {
        // A storage that refuses this refuses writes too, and those are reported.
        _ = self.0.as_ref().map(|storage| storage.remove_item(key));
    }
}
