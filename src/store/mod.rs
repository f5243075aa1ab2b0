//! Connects the controller to the page: signals for the components, and effects for the browser.
//!
//! Nothing here decides anything about a game. Components read the signals and send events.

mod address;
mod chimes;
mod device;
mod game;
mod gamepad;
mod keyboard;
mod language;
mod midnight;
mod page_events;
mod signals;
mod sound;
mod storage;
mod timers;
mod updates;

use leptos::prelude::*;

pub use game::GameStore;
pub use gamepad::Gamepad;
pub use keyboard::{Keyboard, MUTE_KEY, PAUSE_KEY};
pub use language::LanguageStore;
pub use midnight::Midnight;
pub use signals::DataStatus;
pub use sound::Sound;
pub use updates::Updates;

/// Creates the stores and puts each in context. They live as long as the calling component.
pub fn provide_stores() {
    let game = GameStore::new();
    timers::schedule(game);
    page_events::forward(game);
    device::keep_screen_on(game);
    device::keep_scores(game);
    provide_context(game);
    provide_context(game.sound);
    provide_context(Keyboard::listen(game));
    provide_context(Gamepad::listen(game));
    provide_context(LanguageStore::new(game));
    provide_context(Midnight::watch(game));
    provide_context(Updates::watch());
}
