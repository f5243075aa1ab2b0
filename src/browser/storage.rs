//! `localStorage`. Getting it can throw, and so can each write.

use js_sys::Object;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::Storage;

use super::support;

pub enum Refusal {
    Blocked,
    Full,
}

pub struct LocalStorage(Option<Storage>);

impl LocalStorage {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    pub fn list_keys(&self) -> Result<Vec<String>, Refusal> {
        let storage = self.0.as_ref().ok_or(Refusal::Blocked)?;
        Ok(Object::keys(storage.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string()).collect())
    }

    pub fn get_item(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    pub fn set_item(&self, key: &str, value: &str) -> Result<(), Refusal> {
        self.0.as_ref().ok_or(Refusal::Blocked)?.set_item(key, value).map_err(|error| {
            match support::error_name(&error).as_str() {
                "QuotaExceededError" => Refusal::Full,
                _ => Refusal::Blocked,
            }
        })
    }

    pub fn remove_item(&self, key: &str) {
        // A storage that refuses this refuses writes too, and those are reported.
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(key);
        }
    }
}
