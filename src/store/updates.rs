//! Whether a new version of the app is waiting.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::page;
use crate::browser::worker::Worker;

#[derive(Clone, Copy)]
pub struct Updates {
    is_waiting: RwSignal<bool>,
    worker: StoredValue<Option<Worker>, LocalStorage>,
}

impl Updates {
    pub(super) fn watch() -> Self {
        let (is_waiting, worker) = (RwSignal::new(false), StoredValue::new_local(None));
        spawn_local(async move { worker.set_value(Worker::register(move || is_waiting.set(true)).await) });
        page::listen("visibilitychange", move |_: &web_sys::Event| {
            if let Some(worker) = &*worker.read_value()
                && !page::is_hidden()
            {
                worker.look_for_update();
            }
        });
        Self { is_waiting, worker }
    }

    pub fn is_waiting(self) -> bool {
        self.is_waiting.get()
    }

    pub fn postpone(self) {
        self.is_waiting.set(false);
    }

    /// Reloads the page.
    pub fn apply(self) {
        if let Some(worker) = &*self.worker.read_value() {
            worker.update();
        }
    }
}
