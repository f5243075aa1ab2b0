//! Keeps the screen from dimming and locking.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::support;

/// The screen stays on until this is dropped, or the page is hidden.
pub struct WakeLock(Promise);

impl WakeLock {
    /// `None` if the browser has no wake lock. One that has may still refuse, as it does to save a low battery.
    pub fn request() -> Option<Self> {
        let wake_lock = support::property(&window().navigator(), "wakeLock")?;
        let request = support::call(&wake_lock, "request", &["screen".into()])?;
        support::ignore(Ok(request.clone()));
        Some(Self(request))
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let request = JsFuture::from(self.0.clone());
        spawn_local(async {
            if let Ok(sentinel) = request.await {
                support::call(&sentinel, "release", &[]);
            }
        });
    }
}
