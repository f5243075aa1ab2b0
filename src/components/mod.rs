//! The page. Components read the stores from context, send events, and decide nothing about the game.
//!
//! Text that changes in place is set with `prop:textContent`, and a whole view that changes goes through
//! `redraw`. A browser's translator swaps text nodes for its own, and a plain `{move || text}` would go on
//! updating the one that was taken out.

mod announcer;
mod app;
mod board;
mod dialogs;
mod dock;
mod focus;
mod header;
mod picker;
mod result;
mod scores;
mod settings;
mod share;
mod story;
mod widgets;

pub use app::App;
