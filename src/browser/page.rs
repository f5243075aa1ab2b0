//! The document around the app: its events, its focus, and the static shell that the app replaces.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::optional;

/// Hears an event on its way down from the window, before any element can stop it.
pub fn listen<E: JsCast>(name: &'static str, handle: impl Fn(&E) + 'static) -> EventListener {
    listen_boxed(name, Box::new(move |event| handle(event.unchecked_ref())))
}

/// Not generic, so that the binary holds one copy.
fn listen_boxed(name: &'static str, handle: Box<dyn Fn(&Event)>) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), name, options, handle)
}

/// Whether the event happened to the window itself, not to an element in it.
pub fn concerns_window(event: &Event) -> bool {
    event.target().is_none_or(|target| !target.has_type::<Element>())
}

/// Whether a `pageshow` came from the back-forward cache.
pub fn was_restored(event: &Event) -> bool {
    optional::property(event, "persisted").is_some_and(|persisted| persisted.is_truthy())
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Reports whether the system is in dark mode, now and at each change.
pub fn watch_dark_mode(report: impl Fn(bool) + 'static) -> Option<EventListener> {
    let query = window().match_media("(prefers-color-scheme: dark)").ok()??;
    report(query.matches());
    Some(EventListener::new(&query.clone(), "change", move |_| report(query.matches())))
}

pub fn set_root_attribute(name: &str, value: &str) {
    document().document_element().iter().for_each(|root| _ = root.set_attribute(name, value));
}

pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// When nothing has focus, `body` has.
pub fn focus_matches(selector: &str) -> bool {
    document().active_element().is_some_and(|element| matches!(element.matches(selector), Ok(true)))
}

/// When START was pressed on the shell, on the page's clock.
pub fn early_start() -> Option<f64> {
    let millis: u32 = shell()?.get_attribute("data-started")?.parse().ok()?;
    Some(millis.into())
}

/// Removes the shell, and gives its focus to the same control in the app.
pub fn retire_shell() {
    let focused = document().active_element().and_then(|element| {
        ["data-testid", "data-pad"]
            .iter()
            .find_map(|name| Some(format!("[{name}={}]", element.get_attribute(name)?)))
    });
    shell().iter().for_each(Element::remove);
    focused.iter().for_each(|selector| focus(selector));
    set_root_attribute("data-ready", "");
}

fn shell() -> Option<Element> {
    document().get_element_by_id("shell")
}
