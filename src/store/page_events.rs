//! Tells the controller what happens to the page as a whole.

use simon_core::controller::{Event, Source};
use simon_core::records::Key;
use web_sys::{PageTransitionEvent, PointerEvent, StorageEvent};

use super::game::GameStore;
use crate::browser::page::{self, listen};
use crate::browser::second_tap;

pub fn forward(game: GameStore) {
    for name in ["pointerup", "pointercancel"] {
        listen(name, move |event: &PointerEvent| {
            game.send(Event::Release(Some(Source::Pointer(event.pointer_id()))))
        });
    }
    listen("blur", move |event| {
        if page::target(event).is_none() {
            game.send(Event::Release(None));
        }
    });
    second_tap::guard("[data-guarded]");

    // Coming back to the page is a time to look at the date.
    listen("focus", move |event| {
        if page::target(event).is_none() {
            game.send(Event::Tick);
        }
    });
    listen("visibilitychange", move |_: &web_sys::Event| {
        game.send(if page::is_hidden() { Event::Pause } else { Event::Tick })
    });
    listen("pagehide", move |_: &web_sys::Event| game.send(Event::Pause));
    // A page in the back-forward cache hears no storage events.
    listen("pageshow", move |event: &PageTransitionEvent| {
        game.send(if event.persisted() { Event::StorageChanged(None) } else { Event::Tick });
    });

    listen("storage", move |event: &StorageEvent| match event.key().map(|key| Key::parse(&key)) {
        Some(Some(key)) => game.send(Event::StorageChanged(Some(key))),
        // The key is another app's.
        Some(None) => {}
        None => game.send(Event::StorageChanged(None)),
    });
    listen("popstate", move |_: &web_sys::Event| {
        if let Some(fragment) = game.address.arrive() {
            game.send(Event::AddressChanged(fragment));
        }
    });
}
