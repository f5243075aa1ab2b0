//! Tells the controller what happens to the page as a whole.

use leptos::prelude::*;
use leptos::task::spawn_local;
use simon_core::controller::{DataEvent, Event, NavigationEvent, PlayEvent, Source};
use wasm_bindgen::JsCast;
use web_sys::{PageTransitionEvent, PointerEvent, StorageEvent};

use super::game::GameStore;
use crate::browser::page::{self, listen};
use crate::browser::{ios, persistence, taps};

/// Adds the listeners: for fingers lifting, the page being left or shown, other tabs, and Back.
pub fn forward(store: GameStore) {
    for name in ["pointerup", "pointercancel"] {
        listen(name, move |event: &PointerEvent| {
            store.send(PlayEvent::Release(Source::Pointer(event.pointer_id())))
        });
    }
    listen("blur", move |event| {
        if page::target(event).is_none() {
            store.send(PlayEvent::ReleaseAll);
            store.send(PlayEvent::Pause);
        }
    });
    taps::listen();
    // On an iPhone a tap on a button leaves the focus in a text field, whose change would then come too late.
    listen("click", |event| {
        if page::closest(event, "button:not(form *)").is_some() {
            page::leave_text_field();
        }
    });

    // Coming back to the page is a time to look at the date.
    listen("focus", move |event| {
        if page::target(event).is_none() {
            store.send(Event::Tick);
        }
    });
    // A hidden page may never be shown again, so a name that is being typed is kept now.
    let leave = move || {
        page::leave_text_field();
        store.send(PlayEvent::Pause);
    };
    listen("visibilitychange", move |_: &web_sys::Event| {
        if page::is_hidden() {
            leave();
        } else {
            store.send(Event::Tick);
        }
    });
    listen("pagehide", move |_: &web_sys::Event| leave());
    // A page in the back-forward cache hears no storage events.
    listen("pageshow", move |event: &web_sys::Event| {
        let was_cached = event.dyn_ref().is_some_and(PageTransitionEvent::persisted);
        store.send(if was_cached { DataEvent::ReloadStorage.into() } else { Event::Tick });
    });

    spawn_local(async move {
        if persistence::is_installed() {
            store.send(DataEvent::Installed);
        } else if ios::detect().is_some() {
            store.send(DataEvent::InIosBrowser);
        } else if !persistence::is_promised().await {
            store.send(DataEvent::MayBeCleared);
        }
    });
    forward_storage_changes(store);
    listen("popstate", move |_: &web_sys::Event| {
        if let Some(fragment) = store.address.arrive() {
            page::leave_text_field();
            store.send(NavigationEvent::AddressChanged(fragment));
        }
    });
}

/// An import in another tab changes thousands of keys, each with an event of its own. They are gathered
/// until no more are queued, so that the page is worked out once for them all.
fn forward_storage_changes(store: GameStore) {
    let changed = StoredValue::new(Vec::new());
    let count = move || changed.read_value().len();
    listen("storage", move |event: &StorageEvent| {
        let Some(key) = event.key() else { return store.send(DataEvent::ReloadStorage) };
        changed.write_value().push(key);
        // The first key starts the gathering, which ends when a whole turn of the event loop brings no more.
        if count() == 1 {
            spawn_local(async move {
                let mut seen = 0;
                while seen < count() {
                    seen = count();
                    page::next_task().await;
                }
                let keys = std::mem::take(&mut *changed.write_value());
                store.send(DataEvent::StorageChanged(keys));
            });
        }
    });
}
