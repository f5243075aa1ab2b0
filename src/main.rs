//! Simon, the four-colour memory game.

// A native build exists only to run the tests; the wasm32 build reports dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod game;
mod history;

fn main() {}
