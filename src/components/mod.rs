//! The page. Components read the store's view models and send it events. They decide nothing about the game.
//!
//! A browser's translator swaps text nodes for its own, and a plain `{move || sentence}` would go on updating
//! the one that was taken out. So a sentence that changes in place is set with `prop:textContent`, and a whole
//! view that changes goes through `redraw`. Digits are plain text under `translate="no"`.

mod action_bar;
mod announcer;
mod app;
mod board;
mod dialogs;
mod duels;
mod focus;
mod header;
mod info_panel;
mod picker;
mod result;
mod scores;
mod settings;
mod share;
mod widgets;

pub use app::App;
