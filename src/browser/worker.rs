//! The service worker that keeps the app offline, and the updates it finds.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::optional;

pub struct Worker {
    container: ServiceWorkerContainer,
    registration: ServiceWorkerRegistration,
    _found_listener: EventListener,
    takeover_listener: Cell<Option<EventListener>>,
}

impl Worker {
    /// `announce` is called when a whole new version is waiting.
    pub async fn register(announce: impl Fn() + 'static) -> Option<Self> {
        let container = optional::property(&optional::navigator(), "serviceWorker")?;
        let registered = optional::settled(optional::call(&container, "register", &[&"sw.js".into()])).await;
        let registration: ServiceWorkerRegistration = registered.ok()?.dyn_into().ok()?;

        let watched = registration.clone();
        // On a first visit a worker waits for a moment too, with none active before it.
        let check = Rc::new(move |registration: &ServiceWorkerRegistration| {
            if registration.waiting().is_some() && registration.active().is_some() {
                announce();
            }
        });
        let install_listener = Cell::new(None);
        let follow_install = move || {
            check(&watched);
            let (check, registration) = (check.clone(), watched.clone());
            let listen = |worker: web_sys::ServiceWorker| {
                EventListener::new(&worker, "statechange", move |_| check(&registration))
            };
            install_listener.set(watched.installing().map(listen));
        };
        follow_install();
        let listener = EventListener::new(&registration, "updatefound", move |_| follow_install());
        Some(Self {
            container: container.unchecked_into(),
            registration,
            _found_listener: listener,
            takeover_listener: Cell::new(None),
        })
    }

    /// An installed app may stay open for weeks, and the browser looks only when a page loads.
    pub fn look_for_update(&self) {
        optional::disregard(self.registration.update().map(Into::into));
    }

    /// Lets the waiting version take over, and reloads into it.
    pub fn update(&self) {
        let reload = || _ = window().location().reload();
        match self.registration.waiting() {
            Some(worker) => {
                let listener = EventListener::new(&self.container, "controllerchange", move |_| reload());
                self.takeover_listener.set(Some(listener));
                _ = worker.post_message(&"activate".into());
            }
            // Another tab has let it take over already.
            None => reload(),
        }
    }
}
