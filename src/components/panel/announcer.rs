//! The live region. It speaks briefly, and is silent while the game is sounding.

use leptos::prelude::*;

use crate::components::words;
use crate::game::{Growth, Place, Prompt, Stage};
use crate::store::{GameResult, GameStore, Shown};

#[component]
pub fn Announcer() -> impl IntoView {
    let game = GameStore::here();
    let message = Memo::new(move |_| match game.result() {
        Some(result) => conclusion(&result),
        None => game.shown(announcement),
    });
    view! {
        <p class="unseen" role="status" aria-live="polite" data-testid="announcer">
            {move || message.get()}
        </p>
    }
}

fn announcement(shown: &Shown) -> String {
    let (view, rules) = (&shown.view, &shown.rules);
    let player = || words::player_name(&shown.players, view.seat);
    match view.prompt {
        Prompt::Start | Prompt::Watch | Prompt::PadsMoving | Prompt::Missed(_) | Prompt::Finished(_) => {
            String::new()
        }
        Prompt::Countdown(_) if rules.seats > 1 => format!("Get ready, {}.", player()),
        Prompt::HandOver => format!("{} is next.", player()),
        Prompt::Correct if rules.growth == Growth::Staircase => format!("Trial {} correct.", view.round),
        Prompt::Correct => format!("Round {} done.", view.round),
        Prompt::Repeat if view.stage == Stage::Listening => {
            let mut parts = Vec::new();
            if !view.spoken.is_empty() {
                parts.push(words::pad_names(view.spoken.iter().copied(), rules));
            }
            if rules.pads_move {
                let pads = words::pad_names(Place::ALL.map(|place| view.layout.pad_at(place)), rules);
                parts.push(format!("Keys are now {pads}"));
            }
            parts.push(words::state(shown));
            parts.join(". ")
        }
        _ => words::state(shown),
    }
}

fn conclusion(result: &GameResult) -> String {
    let best = result.new_best.then(|| "New best!".to_owned());
    let parts =
        [Some(words::headline(result)), Some(words::figures(result)), best, words::challenge_verdict(result)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
