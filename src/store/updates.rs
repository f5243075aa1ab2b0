//! Whether a new version of the app is waiting.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::page;
use crate::browser::worker::Worker;

#[derive(Clone, Copy)]
pub struct Updates {
    /// The service worker has a whole new version ready.
    has_arrived: RwSignal<bool>,
    /// The player has answered "Later".
    is_postponed: RwSignal<bool>,
    worker: StoredValue<Option<Worker>, LocalStorage>,
}

impl Updates {
    pub(super) fn watch() -> Self {
        let updates = Self {
            has_arrived: RwSignal::new(false),
            is_postponed: RwSignal::new(false),
            worker: StoredValue::new_local(None),
        };
        spawn_local(async move {
            let worker = Worker::register(move || {
                updates.has_arrived.set(true);
                updates.is_postponed.set(false);
            });
            updates.worker.set_value(worker.await);
        });
        page::listen("visibilitychange", move |_: &web_sys::Event| {
            if !page::is_hidden() {
                updates.look();
            }
        });
        updates
    }

    /// Whether to offer an update.
    pub fn is_waiting(self) -> bool {
        self.has_arrived.get() && !self.is_postponed.get()
    }

    pub fn postpone(self) {
        self.is_postponed.set(true);
    }

    /// Reloads the page.
    pub fn apply(self) {
        if let Some(worker) = &*self.worker.read_value() {
            worker.update();
        }
    }

    /// Whether there is an update, even one that was postponed.
    pub(super) fn has_arrived(self) -> bool {
        self.has_arrived.get()
    }

    pub(super) fn offer_again(self) {
        self.is_postponed.set(false);
    }

    /// Asks the host whether it has a new version.
    pub(super) fn look(self) {
        if let Some(worker) = &*self.worker.read_value() {
            worker.look_for_update();
        }
    }
}
