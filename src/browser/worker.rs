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

/// Asks the worker to keep a file that it does not download by itself, for offline use. `None` if there
/// is no worker to ask.
pub async fn keep_offline(path: &str) -> Option<()> {
    let ready = support::navigator_with("serviceWorker")?.service_worker().ready().ok()?;
    let registration: ServiceWorkerRegistration = JsFuture::from(ready).await.ok()?.dyn_into().ok()?;
    registration.active()?.post_message(&support::object("keep", path.into())).ok()
}

impl Worker {
    /// Registers `sw.js`, and calls `announce` whenever a whole new version is waiting. `None` if the browser has
    /// no service workers, or refuses this one.
    pub async fn register(announce: impl Fn() + 'static) -> Option<Self> {
        let container = support::navigator_with("serviceWorker")?.service_worker();
        let registered = JsFuture::from(container.register("sw.js")).await;
        let registration: ServiceWorkerRegistration = registered.ok()?.dyn_into().ok()?;

        let watched = registration.clone();
        let announce_if_waiting = Rc::new(move || {
            // On a first visit a worker waits for a moment too, with none active before it.
            if watched.waiting().is_some() && watched.active().is_some() {
                announce();
            }
        });
        // A version that is still installing is looked at again each time its state changes.
        let watched = registration.clone();
        let install_listener = Cell::new(None);
        let follow_install = move || {
            announce_if_waiting();
            if let Some(worker) = watched.installing() {
                let announce_if_waiting = announce_if_waiting.clone();
                install_listener
                    .set(Some(EventListener::new(&worker, "statechange", move |_| announce_if_waiting())));
            }
        };
        follow_install();
        let listener = EventListener::new(&registration, "updatefound", move |_| follow_install());
        Some(Self { container, registration, _found_listener: listener, takeover_listener: Cell::new(None) })
    }

    /// Asks the host for a new version. The browser does so only when a page loads, and an installed app may stay
    /// open for weeks.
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
