//! Corrects two things about taps on buttons. The second half of a double tap must not reach a button that
//! the first half uncovered, and a tap must count while another finger rests on the screen.

use leptos::prelude::{LocalStorage, StoredValue, WriteValue, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent, PointerEvent};

use super::page;

// A tap this soon after another, and this near it, is part of a double tap.
const WITHIN_MILLIS: f64 = 600.0;
const WITHIN_PIXELS: f64 = 24.0;

/// Marks a button that ignores the second half of a double tap, however slow, such as Quit.
const GUARDED: &str = "[data-guarded]";

/// A pad is left out, because it answers a finger as it lands.
const TAPPABLE: &str = "button:not([data-pad]), label, summary";

/// A point in the window, in CSS pixels.
#[derive(Clone, Copy)]
pub struct Spot {
    x: f64,
    y: f64,
}

impl Spot {
    pub fn of(event: &MouseEvent) -> Self {
        Self { x: event.client_x().into(), y: event.client_y().into() }
    }

    /// Whether a finger that meant to stay still could have touched both.
    pub fn is_near(self, other: Self) -> bool {
        (self.x - other.x).hypot(self.y - other.y) < WITHIN_PIXELS
    }
}

struct Tap {
    spot: Spot,
    /// In milliseconds on the page's clock.
    at: f64,
    /// `None` if it landed on anything but a button.
    button: Option<Element>,
}

impl Tap {
    fn of(event: &MouseEvent) -> Self {
        Self { spot: Spot::of(event), at: event.time_stamp(), button: page::closest(event, "button") }
    }

    /// Whether this tap repeats `first`, but has landed on something else than `first` did.
    fn is_second_half_of(&self, first: &Self) -> bool {
        self.button != first.button && self.at - first.at < WITHIN_MILLIS && self.spot.is_near(first.spot)
    }
}

pub fn listen() {
    let previous = StoredValue::new_local(None);

    page::listen("click", move |click: &MouseEvent| {
        // A click with no `detail` came from a key or a screen reader, and has no place on the screen.
        if click.detail() > 0 && !accept(click, previous) {
            click.stop_propagation();
        }
    });

    // A finger that lands while another is down is not the primary pointer, and gets no click from the browser.
    page::listen("pointerup", move |lift: &PointerEvent| {
        if lift.pointer_type() == "touch"
            && !lift.is_primary()
            && let Some(control) = tapped_control(lift)
            && accept(lift, previous)
        {
            control.click();
        }
    });
}

/// Returns whether the tap counts, and if so keeps it as `previous`. The second half of a double tap does not
/// count on a guarded button, nor on any other if the browser itself calls it a double click.
fn accept(event: &MouseEvent, previous: StoredValue<Option<Tap>, LocalStorage>) -> bool {
    let tap = Tap::of(event);
    let mut previous = previous.write_value();
    let is_second_half = previous.as_ref().is_some_and(|first| tap.is_second_half_of(first));
    let is_double_click = event.detail() > 1;
    if is_second_half
        && let Some(button) = &tap.button
        && (is_double_click || page::matches(button, GUARDED))
    {
        return false;
    }
    *previous = Some(tap);
    true
}

/// The control that a finger landed on, if it is still over it. A finger's events all go to where it landed.
fn tapped_control(lift: &PointerEvent) -> Option<HtmlElement> {
    let control = page::closest(lift, TAPPABLE)?;
    let beneath = document().element_from_point(lift.client_x() as f32, lift.client_y() as f32);
    control.contains(beneath.as_deref()).then(|| control.unchecked_into())
}
