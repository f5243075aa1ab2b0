//! The `use:pressable` directive, which makes one press of a finger, a mouse, a key or a bare click.

use leptos::prelude::*;
use simon_core::controller::Source;
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};

use crate::browser::keyboard;
use crate::browser::page::listen_to;

/// After `pointerup`, the browser sends its `click` within this many milliseconds.
const ECHO_MILLIS: f64 = 500.0;

/// Calls `on_press` once for each press of `button`, as it goes down. The store hears the releases.
pub fn pressable(button: Element, on_press: Callback<Source>) {
    // The right button, or Ctrl with the left, asks for the browser's menu and presses nothing.
    let wants_menu = StoredValue::new(true);
    listen_to(&button, "pointerdown", move |event: &PointerEvent| {
        wants_menu.set_value(event.button() != 0 || event.ctrl_key());
        if !wants_menu.get_value() {
            on_press.run(Source::Pointer(event.pointer_id()));
        }
    });
    // A long touch opens no menu, even out of turn.
    listen_to(&button, "contextmenu", move |event: &MouseEvent| {
        if !wants_menu.get_value() {
            event.prevent_default();
        }
    });
    // A mouse leaves the focus where it was, so that Enter still plays again.
    listen_to(&button, "mousedown", |event: &MouseEvent| event.prevent_default());

    // A click that follows a pointer is no second press. Its `detail` cannot tell: some screen readers
    // send pointer events and then a click that looks bare.
    let lifted_at = StoredValue::new(None::<f64>);
    listen_to(&button, "pointerup", move |event: &PointerEvent| {
        lifted_at.set_value(Some(event.time_stamp()))
    });
    listen_to(&button, "click", move |event: &MouseEvent| {
        let lifted = lifted_at.write_value().take();
        let follows_pointer = lifted.is_some_and(|at| event.time_stamp() - at <= ECHO_MILLIS);
        if !follows_pointer && !event.ctrl_key() {
            on_press.run(Source::Click);
        }
    });

    // Cancelling both ends of Enter or Space leaves the browser no click to make of them.
    for name in ["keydown", "keyup"] {
        listen_to(&button, name, move |event: &KeyboardEvent| {
            if keyboard::activates(event) && !keyboard::is_for_browser(event) {
                event.prevent_default();
                if name == "keydown" && !event.repeat() {
                    on_press.run(Source::Key(event.code()));
                }
            }
        });
    }
}
