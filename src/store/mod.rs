//! The app's signals, and the effects that tie the game to the browser.
//!
//! Components read the signals and call the methods; only the store writes.

mod controls;
mod game;
mod keeping;
mod notices;
mod play;
mod result;
mod route;
mod saves;
mod sheets;
mod sound;
mod timers;
mod transfer;
mod updates;
mod watching;

use leptos::prelude::*;
use leptos::task::spawn_local;

pub use controls::{Controls, GAMEPAD_HINTS};
pub use game::{GameStore, Shown};
pub use notices::Notices;
pub use play::Source;
pub use result::GameResult;
pub use saves::Saves;
pub use sheets::{Sheet, Sheets};
pub use updates::Updates;

/// Creates the stores and puts each in context. They live as long as the calling component.
pub fn provide_stores() {
    let notices = Notices::new();
    let saves = Saves::load(notices);
    let game = GameStore::new(saves, notices);
    let sheets = Sheets::new(game);
    provide_context(notices);
    provide_context(saves);
    provide_context(game);
    provide_context(sheets);
    provide_context(Controls::connect(game, saves, sheets));
    provide_context(Updates::watch());
}

/// Gives each store a `here()`, which finds it in context. `expect_context` would do, but its message
/// brings Unicode tables into the binary.
macro_rules! found_in_context {
    ($($store:ty),*) => {$(
        impl $store {
            pub fn here() -> Self {
                use_context().expect("the app provides the stores")
            }
        }
    )*};
}
found_in_context!(Controls, GameStore, Notices, Saves, Sheets, Updates);

/// `Effect::new` behind a box, so that the binary holds its machinery once.
pub fn effect(run: impl FnMut() + 'static) {
    let run: Box<dyn FnMut()> = Box::new(run);
    Effect::new(run);
}

/// Runs `act` after the effects that are already waiting, and before the browser's next event.
pub fn once_rendered(act: impl FnOnce() + 'static) {
    let act: Box<dyn FnOnce()> = Box::new(act);
    // The outer task runs among those effects, and so the inner one after them all.
    spawn_local(async { spawn_local(async { act() }) });
}

/// Keeps listeners until their reactive owner is cleaned up. Dropping one removes it.
fn keep(listeners: Vec<gloo_events::EventListener>) {
    StoredValue::new_local(listeners);
}
