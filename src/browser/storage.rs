//! `localStorage` and `sessionStorage`. Getting either can throw, and so can each write.

use js_sys::Object;
use leptos::prelude::window;
use simon_core::records::{Id, PlayerId};
use simon_core::storage::{Storage, StorageError};
use wasm_bindgen::JsCast;

use super::support;

const TAB_PLAYER: &str = "simon:tab-player";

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

/// Who is playing in this tab. It is kept in `sessionStorage`, which each tab has to itself through a reload.
pub fn tab_player() -> Option<PlayerId> {
    let text = window().session_storage().ok()??.get_item(TAB_PLAYER).ok()??;
    Id::parse(&text).map(PlayerId)
}

/// Where storage is blocked, a reload has no players to choose between either.
pub fn set_tab_player(PlayerId(id): PlayerId) {
    if let Ok(Some(storage)) = window().session_storage() {
        _ = storage.set_item(TAB_PLAYER, &id.to_string());
    }
}
