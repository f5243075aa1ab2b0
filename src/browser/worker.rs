//! The service worker that keeps the app offline, and the updates it finds.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::support;

pub struct Worker {
    container: ServiceWorkerContainer,
    registration: ServiceWorkerRegistration,
    _found_listener: EventListener,
    takeover_listener: Cell<Option<EventListener>>,
}

/// Asks the worker to keep a file that it does not download by itself, for offline use.
pub async fn keep_offline(path: &str) -> Option<()> {
    let ready = support::navigator_with("serviceWorker")?.service_worker().ready().ok()?;
    let registration: ServiceWorkerRegistration = JsFuture::from(ready).await.ok()?.dyn_into().ok()?;
    let message = js_sys::Object::new();
    js_sys::Reflect::set(&message, &"keep".into(), &path.into()).ok()?;
    registration.active()?.post_message(&message).ok()
}

impl Worker {
    /// `announce` is called when a whole new version is waiting.
    pub async fn register(announce: impl Fn() + 'static) -> Option<Self> {
        let container = support::navigator_with("serviceWorker")?.service_worker();
        let registered = JsFuture::from(container.register("sw.js")).await;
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
        Some(Self { container, registration, _found_listener: listener, takeover_listener: Cell::new(None) })
    }

    /// An installed app may stay open for weeks, and the browser looks only when a page loads.
    pub fn look_for_update(&self) {
        support::ignore(self.registration.update().map(JsCast::unchecked_into));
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
