//! Says what resuming will cost, and offers that or quitting.

use leptos::prelude::*;

use crate::components::focus;
use crate::components::widgets::{Button, Line};
use crate::game::{Prompt, SecondLook, Stage};
use crate::store::GameStore;

#[component]
pub fn PauseScreen() -> impl IntoView {
    let game = GameStore::here();
    move || {
        if game.stage.get() != Stage::Paused {
            return ().into_any();
        }
        let (prompt, watching) = untrack(|| game.shown(|shown| (shown.view.prompt, shown.watching)));
        let cost = match prompt {
            Prompt::Paused(SecondLook::Free) => {
                "The round starts again. This second look is free; the next marks the game assisted."
            }
            Prompt::Paused(SecondLook::Assisted) => {
                "Another look marks the game assisted: only your score so far can be a best."
            }
            _ => "Take your time.",
        };
        let quit = if watching { "Stop watching" } else { "Quit game" };
        focus::move_to("resume");
        focus::hand_back_on_cleanup();
        view! {
            <div class="pause-screen" role="group" aria-label=cost data-testid="pause-screen">
                <Line text=cost />
                <div class="actions">
                    <Button label="Resume" testid="resume" tone="primary" on_press=move || game.resume() />
                    <Button label=quit testid="quit" on_press=move || game.quit() />
                </div>
            </div>
        }
        .into_any()
    }
}
