//! Whether the browser keeps the site's storage for good.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

use super::ios::{self, Ios};
use super::support;

/// Asks the browser never to clear the site's storage by itself. Firefox puts the question to the player. Other
/// browsers decide by themselves, and may refuse.
pub fn request() {
    if let Some(answer) = ask_storage_manager("persist") {
        support::ignore(Ok(answer));
    }
}

/// Whether the browser has agreed to that, and will keep its word. Safari on iOS clears a tab's storage after a
/// week without a visit, whatever it has promised.
pub async fn is_promised() -> bool {
    let Some(answer) = ask_storage_manager("persisted") else { return false };
    let has_agreed = JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy());
    has_agreed && ios::detect() != Some(Ios::BrowserTab)
}

/// Calls a method of `navigator.storage`. `None` if the browser lacks it.
fn ask_storage_manager(method: &str) -> Option<Promise> {
    let manager = support::property(&window().navigator(), "storage")?;
    support::call(&manager, method, &[])
}

/// Whether the app was opened from a home screen or a dock.
pub fn is_installed() -> bool {
    let query = window().match_media("(display-mode: standalone)").ok().flatten();
    query.is_some_and(|query| query.matches()) || ios::detect() == Some(Ios::HomeScreenApp)
}
