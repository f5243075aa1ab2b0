//! Whether the browser keeps the site's storage for good.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

use super::ios::{self, Ios};
use super::support;

/// Firefox asks the player. Other browsers decide by themselves, and may refuse.
pub fn request() {
    let storage = support::property(&window().navigator(), "storage");
    if let Some(answer) = storage.and_then(|storage| support::call(&storage, "persist", &[])) {
        support::ignore(Ok(answer));
    }
}

/// Safari clears a tab's storage after a week without a visit, whatever it has promised.
pub async fn is_promised() -> bool {
    let storage = support::property(&window().navigator(), "storage");
    let Some(answer) = storage.and_then(|storage| support::call(&storage, "persisted", &[])) else {
        return false;
    };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
        && ios::detect() != Some(Ios::BrowserTab)
}

/// Whether the app was opened from a home screen or a dock.
pub fn is_installed() -> bool {
    let query = window().match_media("(display-mode: standalone)").ok().flatten();
    query.is_some_and(|query| query.matches()) || ios::detect() == Some(Ios::HomeScreenApp)
}
