//! The document around the app.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use js_sys::Promise;
use leptos::prelude::{StoredValue, document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, EventTarget, HtmlElement, MessageChannel};

/// Hears an event on its way down from the window, before any element can stop it. The listener is
/// removed when the current reactive owner is cleaned up.
pub fn listen<E: JsCast>(name: &'static str, handle: impl Fn(&E) + 'static) {
    listen_to(&window(), name, handle);
}

/// The same as [`listen`], for one element.
pub fn listen_to<E: JsCast>(target: &EventTarget, name: &'static str, handle: impl Fn(&E) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener =
        EventListener::new_with_options(target, name, options, move |event| handle(event.unchecked_ref()));
    // The owner keeps a stored value, and dropping the listener removes it.
    StoredValue::new_local(listener);
}

/// The element that an event happened to. An event of the window itself has none.
pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// The element that an event happened to, or the nearest one round it, that `selector` matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    target(event)?.closest(selector).ok()?
}

pub fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector) == Ok(true)
}

/// Lets the tasks that are already queued run first. Unlike a timer, it is not slowed in a hidden tab.
pub async fn next_task() {
    let Ok(channel) = MessageChannel::new() else { return };
    let arrival = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    _ = channel.port2().post_message(&JsValue::NULL);
    _ = JsFuture::from(arrival).await;
    channel.port1().close();
}

/// Waits until the browser has drawn what is in the document now. A hidden page waits until it is shown.
pub async fn next_paint() {
    let frame = Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve));
    _ = JsFuture::from(frame).await;
    // An animation frame's callbacks run just before it is drawn.
    next_task().await;
}

/// Tells the browser which language the page is in, by a tag such as "pt-BR", and which way it runs.
pub fn set_language(tag: &str, is_right_to_left: bool) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("lang", tag);
        _ = root.set_attribute("dir", if is_right_to_left { "rtl" } else { "ltr" });
    }
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// `false` if the device has no network at all.
pub fn is_online() -> bool {
    window().navigator().on_line()
}

pub fn has_focus() -> bool {
    document().has_focus() == Ok(true)
}

/// Whether the device has a touch screen and no mouse, as a phone does.
pub fn is_touch_only() -> bool {
    let query = window().match_media("(any-pointer: coarse) and (not (any-pointer: fine))");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Reports whether the system is in dark mode, now and at each change.
pub fn watch_dark_mode(report: impl Fn(bool) + 'static) {
    if let Ok(Some(query)) = window().match_media("(prefers-color-scheme: dark)") {
        report(query.matches());
        StoredValue::new_local(EventListener::new(&query.clone(), "change", move |_| {
            report(query.matches())
        }));
    }
}

/// Takes the focus from a text field, so that it reports what was typed.
pub fn leave_text_field() {
    let field = document().active_element().filter(|element| matches(element, "input[type=text]"));
    if let Some(field) = field.and_then(|field| field.dyn_into::<HtmlElement>().ok()) {
        _ = field.blur();
    }
}
