//! Corrects two things about taps on buttons. The second half of a double tap must not reach a button that
//! the first half uncovered, and a tap must count while another finger rests on the screen.

use leptos::prelude::{StoredValue, WriteValue, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent, PointerEvent};

use super::page;

// A tap this soon after another, and this near it, is part of a double tap.
const WITHIN_MILLIS: f64 = 600.0;
const WITHIN_PIXELS: f64 = 24.0;

/// A pad is left out, because it answers a finger as it lands.
const TAPPABLE: &str = "button:not([data-pad]), label, summary";

struct Tap {
    x: f64,
    y: f64,
    at: f64,
    button: Option<Element>,
}

impl Tap {
    fn of(event: &MouseEvent) -> Self {
        let button = page::target(event).and_then(|target| target.closest("button").ok()?);
        Self { x: event.client_x().into(), y: event.client_y().into(), at: event.time_stamp(), button }
    }

    fn is_second_half_of(&self, first: &Self) -> bool {
        self.button != first.button
            && self.at - first.at < WITHIN_MILLIS
            && (self.x - first.x).hypot(self.y - first.y) < WITHIN_PIXELS
    }
}

/// Guards the buttons that `guarded` matches, and any other if the browser itself counts a double click.
pub fn listen(guarded: &'static str) {
    let previous = StoredValue::new_local(None::<Tap>);
    let counts = move |event: &MouseEvent| {
        let (tap, mut previous) = (Tap::of(event), previous.write_value());
        let is_guarded = |button: &Element| event.detail() > 1 || button.matches(guarded) == Ok(true);
        let is_second = previous.as_ref().is_some_and(|first| tap.is_second_half_of(first));
        let counts = !(is_second && tap.button.as_ref().is_some_and(is_guarded));
        if counts {
            *previous = Some(tap);
        }
        counts
    };

    page::listen("click", move |click: &MouseEvent| {
        // A click with no `detail` came from a key or a screen reader, and has no place on the screen.
        if click.detail() > 0 && !counts(click) {
            click.stop_propagation();
        }
    });

    // A finger that lands while another is down is not the primary pointer, and gets no click from the browser.
    page::listen("pointerup", move |lift: &PointerEvent| {
        if lift.pointer_type() == "touch"
            && !lift.is_primary()
            && let Some(control) = tapped_control(lift)
            && counts(lift)
        {
            control.click();
        }
    });
}

/// The control that a finger landed on, if it is still over it. A finger's events all go to where it landed.
fn tapped_control(lift: &PointerEvent) -> Option<HtmlElement> {
    let control = page::target(lift)?.closest(TAPPABLE).ok()??;
    let beneath = document().element_from_point(lift.client_x() as f32, lift.client_y() as f32);
    control.contains(beneath.as_deref()).then(|| control.unchecked_into())
}
