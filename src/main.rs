//! Simon, the four-colour memory game.
//!
//! Imports run one way: `components → store → {game, history, browser}`, each free to skip a layer.

// A native build exists only to run the tests; the wasm32 build reports dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod controller;
mod game;
mod records;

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
    browser::page::retire_shell();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Simon runs in a browser: start it with scripts/serve.");
}
