//! How the page's sound ranks against Silent mode and other apps. Only Safari has this API.

use js_sys::Reflect;
use leptos::prelude::window;

use super::support;

/// Essential sound is heard in Silent mode, but it stops any music that is playing.
pub fn set_essential(is_essential: bool) {
    if let Some(session) = support::property(&window().navigator(), "audioSession") {
        let kind = if is_essential { "playback" } else { "auto" };
        _ = Reflect::set(&session, &"type".into(), &kind.into());
    }
}
