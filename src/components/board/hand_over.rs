//! Names the next player across the whole board, and waits for them.

use leptos::prelude::*;

use crate::components::widgets::{Button, Line};
use crate::components::{focus, words};
use crate::game::Prompt;
use crate::store::GameStore;

#[component]
pub fn HandOver() -> impl IntoView {
    let game = GameStore::here();
    let next = Memo::new(move |_| {
        game.shown(|shown| match shown.view.prompt {
            Prompt::HandOver if !shown.watching => words::player_name(&shown.players, shown.view.seat),
            _ => String::new(),
        })
    });
    move || {
        let name = next.get();
        if name.is_empty() {
            return ().into_any();
        }
        let size = if name.chars().count() > 8 { "long name" } else { "name" };
        focus::move_to("ready");
        focus::hand_back_on_cleanup();
        view! {
            <div class="hand-over" data-testid="hand-over">
                <Line text="Next up" />
                <Line class=size text=name />
                <Button label="Ready" testid="ready" tone="primary" on_press=move || game.ready() />
            </div>
        }
        .into_any()
    }
}
