//! `localStorage`. Getting it can throw, and so can each write.

use gloo_events::EventListener;
use js_sys::Object;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Storage, StorageEvent};

use super::optional;

pub enum StorageError {
    Blocked,
    Full,
}

pub struct LocalStorage(Option<Storage>);

impl LocalStorage {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    pub fn keys(&self) -> Result<Vec<String>, StorageError> {
        let storage = self.0.as_ref().ok_or(StorageError::Blocked)?;
        Ok(Object::keys(storage.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string()).collect())
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    pub fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.0.as_ref().ok_or(StorageError::Blocked)?.set_item(key, value).map_err(|error| {
            match optional::error_name(&error).as_str() {
                "QuotaExceededError" => StorageError::Full,
                _ => StorageError::Blocked,
            }
        })
    }

    pub fn remove(&self, key: &str) {
        // A storage that refuses this refuses writes too, and those are reported.
        self.0.iter().for_each(|storage| _ = storage.remove_item(key));
    }
}

/// Reports the key that another tab changed, or `None` if it cleared them all.
pub fn on_change(report: impl Fn(Option<String>) + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |event| report(event.unchecked_ref::<StorageEvent>().key()))
}
