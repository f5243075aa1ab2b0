//! Simon, the four-colour memory game. `docs/architecture.md` is a tour of the code.
//!
//! Imports run one way: `components → store → {text, browser} → controller → records → game`, each free
//! to skip a layer.

// A native build exists only to run the tests; the wasm32 build reports dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod controller;
mod game;
mod records;
mod text;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod components;
#[cfg(target_arch = "wasm32")]
mod store;

#[cfg(target_arch = "wasm32")]
fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(components::App);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Simon runs in a browser: start it with `trunk serve`.");
}
