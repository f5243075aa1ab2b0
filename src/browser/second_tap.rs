//! Keeps the second half of a double tap from reaching a control that the first half uncovered.

use std::cell::RefCell;

use web_sys::{Element, MouseEvent};

use super::page;

// A click this soon after another, and this near it, is part of a double tap.
const WITHIN_MILLIS: f64 = 600.0;
const WITHIN_PIXELS: f64 = 24.0;

/// Guards the buttons that `selector` matches, and any other if the browser itself counts a double click.
pub fn guard(selector: &'static str) {
    let previous: RefCell<Option<(MouseEvent, f64, Option<Element>)>> = RefCell::default();
    page::listen("click", move |click: &MouseEvent| {
        // A click with no `detail` came from a key or a screen reader, and has no place on the screen.
        if click.detail() == 0 {
            return;
        }
        let button = page::target(click).and_then(|target| target.closest("button").ok()?);
        let is_second = previous.borrow().as_ref().is_some_and(|(first, at, first_button)| {
            let (across, down) = (click.client_x() - first.client_x(), click.client_y() - first.client_y());
            *first_button != button
                && click.time_stamp() - at < WITHIN_MILLIS
                && f64::from(across).hypot(down.into()) < WITHIN_PIXELS
        });
        let is_guarded = |button: &Element| click.detail() > 1 || button.matches(selector) == Ok(true);
        if is_second && button.as_ref().is_some_and(is_guarded) {
            click.stop_propagation();
        } else {
            previous.replace(Some((click.clone(), click.time_stamp(), button)));
        }
    });
}
