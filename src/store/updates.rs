//! Whether a new version of the app is waiting.

use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::Event;

use super::keep;
use crate::browser::page;
use crate::browser::worker::Worker;

#[derive(Clone, Copy)]
pub struct Updates {
    waiting: RwSignal<bool>,
    worker: StoredValue<Option<Worker>, LocalStorage>,
}

impl Updates {
    pub(super) fn watch() -> Self {
        let (waiting, worker) = (RwSignal::new(false), StoredValue::new_local(None));
        spawn_local(async move { worker.set_value(Worker::register(move || waiting.set(true)).await) });
        keep(vec![page::listen("visibilitychange", move |_: &Event| {
            worker.read_value().iter().filter(|_| !page::is_hidden()).for_each(Worker::look_for_update);
        })]);
        Self { waiting, worker }
    }

    pub fn waiting(self) -> bool {
        self.waiting.get()
    }

    pub fn postpone(self) {
        self.waiting.set(false);
    }

    /// Reloads the page.
    pub fn apply(self) {
        self.worker.read_value().iter().for_each(Worker::update);
    }
}
