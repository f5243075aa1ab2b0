//! Where the keyboard's focus is, keeping it in view, and moving it as Tab would, for a gamepad.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventInit, HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::{page, support};

const CONTROLS: &str = "button, input:enabled, select, summary";
const FOLDED_AWAY: &str = "details:not([open]) > :not(summary), details:not([open]) > :not(summary) *";

/// Whether nothing that can be seen has the focus. It goes by the markup, since measuring the element would
/// make the browser lay out the page in the middle of a press.
pub fn is_lost() -> bool {
    document().active_element().is_none_or(|element| {
        page::matches(&element, "body, [hidden], :disabled, dialog:not([open]), dialog:not([open]) *")
    })
}

/// Whether `element` has the focus.
pub fn is_on(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element)
}

/// Scrolls a dialog or a panel just far enough to show the control that has the focus ring. A press with a
/// finger or a mouse leaves no ring, so whatever that press brought into view stays there.
pub fn scroll_into_view() {
    if let Ok(Some(control)) = document().query_selector(":is(dialog, .panel) :focus-visible") {
        support::call(&control, "scrollIntoView", &[support::object("block", "nearest".into())]);
    }
}

/// Scrolls both panels back to the top, except as far as that would hide the focus.
pub fn scroll_panels_to_top() {
    for selector in [".info-panel", ".action-bar"] {
        if let Ok(Some(panel)) = document().query_selector(selector) {
            panel.set_scroll_top(0);
        }
    }
    scroll_into_view();
}

/// Moves the focus to the next control, or with `-1` the previous, within the open dialog if there is one. It goes
/// round from the last to the first. `None` if there is no control.
pub fn step(direction: i32) -> Option<()> {
    let controls = shown_controls()?;
    let next = match controls.iter().position(|control| is_on(control)) {
        Some(current) => (current as i32 + direction).rem_euclid(controls.len() as i32) as usize,
        None => 0,
    };
    // Without this option, a focus that follows a mouse click has no ring.
    support::call(controls.get(next)?, "focus", &[support::object("focusVisible", true.into())]);
    Some(())
}

/// A selector for the focused control, such as `[data-testid="start"]`, which finds its successor once the page
/// has been drawn afresh. `None` if nothing tells that control from others.
pub fn bookmark() -> Option<String> {
    let element = document().active_element()?;
    let selector_for = |attribute| Some(format!("[{attribute}={:?}]", element.get_attribute(attribute)?));
    // Radio buttons share their name.
    if page::matches(&element, "[type=radio][name][value]") {
        return Some(selector_for("name")? + &selector_for("value")?);
    }
    ["data-testid", "data-pad", "data-mode", "name"].into_iter().find_map(selector_for)
}

/// Focuses the control that a [`bookmark`] names. `None` if it is no longer there.
pub fn return_to(bookmark: &str) -> Option<()> {
    document().query_selector(bookmark).ok()??.dyn_ref::<HtmlElement>()?.focus().ok()
}

/// Changes the focused slider, number or menu by one step, up for `1` and down for `-1`. `None` if the focus is on
/// anything else.
pub fn adjust(direction: i32) -> Option<()> {
    let element = document().active_element()?;
    if let Some(select) = element.dyn_ref::<HtmlSelectElement>() {
        select.set_selected_index((select.selected_index() + direction).clamp(0, select.length() as i32 - 1));
    } else {
        // Only a slider and a number have a maximum.
        let input = element.dyn_ref::<HtmlInputElement>().filter(|input| !input.max().is_empty())?;
        let number = |attribute: String| f64::from(attribute.parse().unwrap_or(1));
        let moved = input.value_as_number() + number(input.step()) * f64::from(direction);
        input.set_value_as_number(moved.clamp(number(input.min()), number(input.max())));
    }
    // A change that a script makes sends no events by itself.
    let bubbling = EventInit::new();
    bubbling.set_bubbles(true);
    for name in ["input", "change"] {
        element.dispatch_event(&Event::new_with_event_init_dict(name, &bubbling).ok()?).ok()?;
    }
    Some(())
}

/// Clicks whatever has the focus.
pub fn activate() {
    if let Some(element) = document().active_element()
        && let Some(element) = element.dyn_ref::<HtmlElement>()
    {
        element.click();
    }
}

/// The controls that can be seen in the open dialog, or else in the page, in the order of the markup.
fn shown_controls() -> Option<Vec<HtmlElement>> {
    let scope = document().query_selector("dialog[open]").ok()?.or(document().document_element())?;
    let found = scope.query_selector_all(CONTROLS).ok()?;
    let mut controls = Vec::new();
    for index in 0..found.length() {
        let control: HtmlElement = found.item(index)?.unchecked_into();
        let is_laid_out = control.get_client_rects().length() > 0;
        if is_laid_out && !page::matches(&control, FOLDED_AWAY) {
            controls.push(control);
        }
    }
    Some(controls)
}
