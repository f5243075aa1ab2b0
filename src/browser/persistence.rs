//! Asks the browser not to clear the site's storage when it needs room.

use leptos::prelude::window;

use super::support;

/// Firefox asks the player. Other browsers decide by themselves, and may refuse.
pub fn request() {
    let storage = support::property(&window().navigator(), "storage");
    if let Some(answer) = storage.and_then(|storage| support::call(&storage, "persist", &[])) {
        support::ignore(Ok(answer));
    }
}
