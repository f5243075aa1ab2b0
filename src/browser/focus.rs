//! Where the keyboard's focus is, keeping it in view, and moving it as Tab would, for a gamepad.

use js_sys::{Object, Reflect};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventInit, HtmlElement, HtmlInputElement, HtmlSelectElement};

use super::{page, support};

const CONTROLS: &str = "button, input:enabled, select, summary";

/// Whether nothing that can be seen has the focus. It goes by the markup, since measuring the element would
/// make the browser lay out the page in the middle of a press.
pub fn is_lost() -> bool {
    document().active_element().is_none_or(|element| {
        page::matches(&element, "body, [hidden], :disabled, dialog:not([open]), dialog:not([open]) *")
    })
}

pub fn is_on(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element)
}

/// Scrolls a dialog or a panel just far enough to show the control that has the focus ring. A press with a
/// finger or a mouse leaves no ring, so whatever that press brought into view stays there.
pub fn scroll_into_view() -> Option<()> {
    let control = document().query_selector(":is(dialog, .panel) :focus-visible").ok()??;
    let options = Object::new();
    Reflect::set(&options, &"block".into(), &"nearest".into()).ok()?;
    support::call(&control, "scrollIntoView", &[options.into()]).map(drop)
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

/// Moves to the next control, or with `-1` the previous, within the open dialog if there is one.
pub fn step(direction: i32) -> Option<()> {
    let scope = document().query_selector("dialog[open]").ok()?.or(document().document_element())?;
    let found = scope.query_selector_all(CONTROLS).ok()?;
    let elements = (0..found.length()).filter_map(|index| found.item(index)?.dyn_into::<HtmlElement>().ok());
    let controls: Vec<HtmlElement> = elements.filter(|element| is_shown(element)).collect();
    let next =
        controls.iter().position(|control| is_on(control)).map_or(0, |current| current as i32 + direction);
    // Without this option, a focus that follows a mouse click has no ring.
    let options = Object::new();
    Reflect::set(&options, &"focusVisible".into(), &true.into()).ok()?;
    let control = controls.get(next.checked_rem_euclid(controls.len() as i32)? as usize)?;
    support::call(control, "focus", &[options.into()]).map(drop)
}

/// A selector for the focused control, which finds its successor once the page has been drawn afresh.
pub fn bookmark() -> Option<String> {
    let element = document().active_element()?;
    let part = |name| Some(format!("[{name}={:?}]", element.get_attribute(name)?));
    let radio =
        || Some(part("name")? + &part("value").filter(|_| element.matches("[type=radio]") == Ok(true))?);
    radio().or_else(|| ["data-testid", "data-pad", "data-mode", "name"].into_iter().find_map(part))
}

pub fn return_to(bookmark: &str) -> Option<()> {
    document().query_selector(bookmark).ok()??.dyn_ref::<HtmlElement>()?.focus().ok()
}

/// Changes the focused slider, number or menu by one step. `None` if the focus is on anything else.
pub fn adjust(direction: i32) -> Option<()> {
    let element = document().active_element()?;
    if let Some(select) = element.dyn_ref::<HtmlSelectElement>() {
        select.set_selected_index((select.selected_index() + direction).clamp(0, select.length() as i32 - 1));
    } else {
        let input = element.dyn_ref::<HtmlInputElement>().filter(|input| !input.max().is_empty())?;
        let [step, least, most] =
            [input.step(), input.min(), input.max()].map(|text| f64::from(text.parse().unwrap_or(1)));
        input.set_value_as_number((input.value_as_number() + step * f64::from(direction)).clamp(least, most));
    }
    let bubbling = EventInit::new();
    bubbling.set_bubbles(true);
    for name in ["input", "change"] {
        element.dispatch_event(&Event::new_with_event_init_dict(name, &bubbling).ok()?).ok()?;
    }
    Some(())
}

pub fn activate() {
    if let Some(element) =
        document().active_element().and_then(|element| element.dyn_into::<HtmlElement>().ok())
    {
        element.click();
    }
}

fn is_shown(element: &Element) -> bool {
    let is_folded_away =
        element.matches("details:not([open]) > :not(summary), details:not([open]) > :not(summary) *");
    element.get_client_rects().length() > 0 && is_folded_away != Ok(true)
}
