//! Tells the controller what happens to the page as a whole.

use simon_core::controller::{Event, Source};
use simon_core::records::Key;
use web_sys::{PageTransitionEvent, PointerEvent, StorageEvent};

use super::game::GameStore;
use crate::browser::page::{self, listen};
use crate::browser::second_tap;

pub fn forward(store: GameStore) {
    for name in ["pointerup", "pointercancel"] {
        listen(name, move |event: &PointerEvent| {
            store.send(Event::Release(Source::Pointer(event.pointer_id())))
        });
    }
    listen("blur", move |event| {
        if page::target(event).is_none() {
            store.send(Event::ReleaseAll);
        }
    });
    second_tap::guard("[data-guarded]");

    // Coming back to the page is a time to look at the date.
    listen("focus", move |event| {
        if page::target(event).is_none() {
            store.send(Event::Tick);
        }
    });
    listen("visibilitychange", move |_: &web_sys::Event| {
        store.send(if page::is_hidden() { Event::Pause } else { Event::Tick })
    });
    listen("pagehide", move |_: &web_sys::Event| store.send(Event::Pause));
    // A page in the back-forward cache hears no storage events.
    listen("pageshow", move |event: &PageTransitionEvent| {
        store.send(if event.persisted() { Event::ReloadStorage } else { Event::Tick });
    });

    listen("storage", move |event: &StorageEvent| match event.key().map(|key| Key::parse(&key)) {
        Some(Some(key)) => store.send(Event::StorageChanged(key)),
        // The key is another app's.
        Some(None) => {}
        None => store.send(Event::ReloadStorage),
    });
    listen("popstate", move |_: &web_sys::Event| {
        if let Some(fragment) = store.address.arrive() {
            store.send(Event::AddressChanged(fragment));
        }
    });
}
