//! START. It is `aria-disabled` during a game, since a `disabled` button would drop the focus.

use leptos::prelude::*;
use simon_core::controller::Event;
use simon_core::game::{Prompt, Stage};

use crate::browser;
use crate::components::focus::Focus;
use crate::store::GameStore;

#[component]
pub fn StartButton() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let focus = expect_context::<Focus>();
    let restarts =
        Memo::new(move |_| game.is_under_way() && game.rules.read().restartable() && !game.is_watching.get());
    let is_available = move || match game.prompt.get() {
        Prompt::Start => true,
        Prompt::Finished(_) => !game.is_watching.get() || game.stage.get() == Stage::Over,
        _ => restarts.get(),
    };

    // Enter restarts a game only if the player moves the focus here after it has begun.
    Effect::new(move || {
        let has_begun = restarts.get() && game.stage.get() == Stage::Countdown;
        if has_begun && focus.start.get_untracked().is_some_and(|start| browser::focus::is_on(&start)) {
            focus.rest();
        }
    });

    view! {
        <button
            class="start"
            node_ref=focus.start
            translate="no"
            data-testid="start"
            data-guarded=restarts
            aria-disabled=move || (!is_available()).to_string()
            on:click=move |_| game.send(Event::Start)
        >
            "START"
        </button>
    }
}
