//! Simon, the four-colour memory game. `docs/architecture.md` is a tour of the code.
//!
//! Imports run one way: `components → store → {text, browser} → controller → records → game`, each free
//! to skip a layer.

mod browser;
mod components;
mod controller;
mod game;
mod records;
mod store;
mod text;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(components::App);
}
