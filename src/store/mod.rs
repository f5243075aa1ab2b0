//! Connects the controller to the page: signals for the components, and effects for the browser.
//!
//! Nothing here decides anything about a game. Components read the signals and send events.

mod address;
mod bounces;
mod game;
mod gamepad;
mod keyboard;
mod language;
mod midnight;
mod page_events;
mod published;
mod sound;
mod timers;
mod updates;

use leptos::prelude::*;

use crate::browser::storage;
use crate::browser::wake_lock::WakeLock;
use bounces::Bounces;
pub use game::GameStore;
pub use gamepad::Gamepad;
pub use keyboard::{Keyboard, MUTE_KEY, PAUSE_KEY};
pub use language::LanguageStore;
pub use midnight::Midnight;
pub use sound::Sound;
pub use updates::Updates;

/// Creates the stores and puts each in context. They live as long as the calling component.
pub fn provide_stores() {
    let store = GameStore::new();
    let bounces = Bounces::listen(store);
    let updates = Updates::watch();
    timers::schedule(store);
    page_events::forward(store);
    // The effect returns the lock, and its next run drops it.
    let is_running = store.play.part(|play| play.is_running);
    Effect::new(move |_| is_running.get().then(WakeLock::request));
    let player = store.subject.part(|subject| subject.player);
    Effect::new(move || storage::set_tab_player(player.get()));

    provide_context(store);
    provide_context(store.sound);
    provide_context(Keyboard::listen(store, bounces));
    provide_context(Gamepad::listen(store, bounces));
    provide_context(LanguageStore::new(store, updates));
    provide_context(Midnight::watch(store));
    provide_context(updates);
}
