//! Simon, the four-colour memory game. `docs/architecture.md` is a tour of the code.
//!
//! The `simon_core` crate decides everything. The store connects it to the page, and the components draw it.

mod browser;
mod components;
mod store;

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(components::App);
}
