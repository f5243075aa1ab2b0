//! The page. Each component is markup over a view model from `simon_core::views`, and sends its events.
//!
//! Markup that a closure returns is updated in place, so its fields and buttons keep the focus. Leptos does
//! not update an `on:` or a `class:` that is put on a component there, so such markup passes props instead.
//!
//! A browser's translator swaps text nodes for its own, and a plain `{move || sentence}` would go on updating
//! the one that was taken out. So a sentence that changes in place is set with `prop:textContent`, and a
//! whole view that changes goes through `redraw`. Digits are plain text under `translate="no"`.

mod action_bar;
mod announcer;
mod app;
mod board;
mod dialogs;
mod focus;
mod header;
mod info_panel;
mod widgets;

pub use app::App;
