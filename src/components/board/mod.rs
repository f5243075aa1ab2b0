//! The board: four pads round a hub. It shows a `BoardView`, and every skin styles this one markup.

mod countdown_display;
mod pad;
mod pressable;
mod rings;
mod scoreboard;
mod start_button;
mod status_light;

use leptos::prelude::*;
use simon_core::controller::Highlight;
use simon_core::game::{self, Stage};
use simon_core::text::t;
use simon_core::views::HubIcon;

use super::focus::Focus;
use super::widgets::icons;
use crate::store::GameStore;
use countdown_display::CountdownDisplay;
use pad::Pad;
use rings::Rings;
use scoreboard::Scoreboard;
use start_button::StartButton;
use status_light::StatusLight;

const SPARKS: usize = 24;

#[component]
pub fn Board() -> impl IntoView {
    let board = expect_context::<GameStore>().board;
    let focus = expect_context::<Focus>();
    let highlight = move || match board.read().highlight {
        None => "none",
        Some(Highlight::Level(_)) => "level",
        Some(Highlight::PassedBest) => "best",
        Some(Highlight::PassedRival) => "rival",
    };
    view! {
        <div
            class="board"
            class:plain=move || !board.read().shows_symbols
            class:alike=move || board.read().pads_alike
            class:moving=move || board.read().pads_move
            class:pulsing=move || board.read().is_pulsing
            class:celebrating=move || board.read().is_celebrating
            class:points-at-start=move || board.read().points_at_start
            node_ref=focus.board
            role="group"
            aria-label=t!("board.label")
            tabindex="-1"
            dir="ltr"
            data-testid="board"
            data-phase=move || phase(board.read().stage)
            data-cue=move || name_and_path(board.read().icon).0
            data-highlight=highlight
        >
            {game::Pad::ALL.map(|pad| view! { <Pad pad /> })}
            <Rings />
            <div class="hub">
                <p class="brand" aria-hidden="true" translate="no">
                    "Simon"
                </p>
                <Scoreboard />
                <StartButton />
                <CountdownDisplay />
                <svg class="cue" viewBox="0 0 24 24" aria-hidden="true">
                    <path d=move || name_and_path(board.read().icon).1 />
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

/// The board's `data-cue`, and the icon's path.
fn name_and_path(icon: Option<HubIcon>) -> (&'static str, &'static str) {
    match icon {
        None => ("none", ""),
        Some(HubIcon::Watch) => ("watch", icons::EYE),
        Some(HubIcon::Listen) => ("listen", icons::EAR),
        Some(HubIcon::Turn) => ("turn", icons::HAND),
        Some(HubIcon::Add) => ("add", icons::PLUS),
        Some(HubIcon::Correct) => ("correct", icons::TICK),
        Some(HubIcon::Miss) => ("miss", icons::CLOSE),
        Some(HubIcon::HandOver) => ("hand-over", icons::PEOPLE),
        Some(HubIcon::Resume) => ("paused", icons::PLAY),
    }
}
