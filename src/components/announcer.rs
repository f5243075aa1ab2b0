//! The live region, and the facts that it shares with the words above the board.

use leptos::prelude::*;
use simon_core::text::play::Scene;
use simon_core::text::{modes, result};

use crate::store::GameStore;

#[component]
pub fn Announcer() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let speech = Memo::new(move |_| match &*game.result.read() {
        Some(finished) => result::announcement(finished),
        None => scene(game).announcement(game.round.get(), &game.spoken.read(), game.layout.get()),
    });
    view! {
        <p
            class="visually-hidden"
            role="status"
            aria-live="polite"
            data-testid="announcer"
            prop:textContent=speech
        ></p>
    }
}

pub fn scene(game: GameStore) -> Scene {
    let (seat, seated) = (game.seat.get(), game.seated.read());
    Scene {
        prompt: game.prompt.get(),
        rules: game.rules.get(),
        is_watching: game.is_watching.get(),
        player: seated.get(seat).filter(|_| seated.len() > 1).map(|player| modes::player(&player.name, seat)),
        lives: game.lives(),
        highlight: game.highlight.get(),
    }
}
