//! The board: four pads round a hub. It knows no rules, and every skin styles this one markup.

mod countdown_display;
mod hub_icon;
mod pad;
mod rings;
mod scoreboard;
mod start_button;
mod status_light;

use leptos::prelude::*;
use simon_core::controller::{GameResult, Highlight};
use simon_core::game::{self, Panel, Prompt, Stage};
use simon_core::text::t;

use super::focus::Focus;
use super::widgets::icons;
use crate::store::GameStore;
use countdown_display::CountdownDisplay;
use hub_icon::HubIcon;
use pad::Pad;
use rings::Rings;
use scoreboard::Scoreboard;
use start_button::StartButton;
use status_light::StatusLight;

const SPARKS: usize = 24;

#[component]
pub fn Board() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let focus = expect_context::<Focus>();
    let icon = Memo::new(move |_| HubIcon::of(game.prompt.get(), &game.rules.read(), game.is_watching.get()));
    let highlight = move || match game.highlight.get() {
        None => "none",
        Some(Highlight::Milestone(_)) => "milestone",
        Some(Highlight::PassedBest) => "best",
        Some(Highlight::PassedRival) => "rival",
    };
    view! {
        <div
            class="board"
            class:plain=move || !game.settings.read().symbols
            class:alike=move || game.rules.read().pads_alike
            class:moving=move || game.rules.read().pads_move
            class:pulsing=move || {
                game.rules.read().panel == Panel::Target && matches!(game.prompt.get(), Prompt::Finished(_))
            }
            class:celebrating=move || game.result.read().as_ref().is_some_and(GameResult::is_celebrated)
            class:first-game=game.is_newcomer
            node_ref=focus.board
            role="group"
            aria-label=t!("board.label")
            tabindex="-1"
            dir="ltr"
            data-testid="board"
            data-phase=move || phase(game.stage.get())
            data-cue=move || icon.get().name_and_path().0
            data-highlight=highlight
        >
            {game::Pad::ALL.map(|pad| view! { <Pad pad /> })}
            <Rings />
            <div class="hub">
                <p class="brand" aria-hidden="true" translate="no">
                    "simon"
                </p>
                <Scoreboard />
                <StartButton />
                <CountdownDisplay />
                <svg class="cue" viewBox="0 0 24 24" aria-hidden="true">
                    <path d=move || icon.get().name_and_path().1 />
                </svg>
                <StatusLight />
            </div>
            <svg class="hand" viewBox="0 0 24 24" aria-hidden="true">
                <path d=icons::HAND />
            </svg>
            <div class="sparks" aria-hidden="true">
                {(0..SPARKS).map(|_| view! { <i></i> }).collect_view()}
            </div>
        </div>
    }
}

/// The values of `data-phase` in `docs/page-contract.md`.
fn phase(stage: Stage) -> &'static str {
    match stage {
        Stage::Off => "off",
        Stage::Idle => "idle",
        Stage::Countdown => "countdown",
        Stage::Showing => "showing",
        Stage::Listening => "listening",
        Stage::Between => "between",
        Stage::Paused => "paused",
        Stage::Over => "over",
    }
}
