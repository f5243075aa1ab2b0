//! 3, 2, 1.

use leptos::prelude::*;

use crate::game::Prompt;
use crate::store::GameStore;

#[component]
pub fn CountdownDisplay() -> impl IntoView {
    let game = GameStore::here();
    let number = Memo::new(move |_| match game.view(|view| view.prompt) {
        Prompt::Countdown(seconds) => seconds.to_string(),
        _ => String::new(),
    });
    view! {
        <p class="countdown" data-testid="countdown">
            {move || number.get()}
        </p>
    }
}
