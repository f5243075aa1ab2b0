//! 3, 2, 1.

use leptos::prelude::*;
use simon_core::game::Prompt;

use crate::store::GameStore;

#[component]
pub fn CountdownDisplay() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let number = move || match game.prompt.get() {
        Prompt::Countdown(seconds) => seconds.to_string(),
        _ => String::new(),
    };
    view! { <p class="countdown" data-testid="countdown" prop:textContent=number></p> }
}
