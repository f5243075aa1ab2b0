//! The page's one `<dialog>`.

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

pub fn set_open(open: bool) {
    match element() {
        Some(dialog) if open => {
            _ = dialog.show_modal();
            dialog.set_scroll_top(0);
        }
        Some(dialog) => dialog.close(),
        None => {}
    }
}

pub fn is_open() -> bool {
    element().is_some_and(|dialog| dialog.open())
}

fn element() -> Option<HtmlDialogElement> {
    document().query_selector("dialog").ok()??.dyn_into().ok()
}
