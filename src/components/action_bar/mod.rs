//! The actions below the board, or to its side.
//!
//! Pause, Resume, Quit and Play again each have a place of their own, so that a double tap on one never
//! lands on another.

mod daily_button;
mod large_score;
mod plates;
mod readout;
mod result_actions;

use leptos::prelude::*;
use simon_core::controller::{Event, Screen};
use simon_core::game::Mode;
use simon_core::text::{modes, t};

use super::duels::{DuelButton, OpenDuels};
use super::focus::Focus;
use super::widgets::{Button, IconButton, Panel, icons, redraw};
use crate::store::{GameStore, Gamepad};
pub use daily_button::DailyButton;
use large_score::LargeScore;
use plates::Plate;
use readout::{Pace, Readout, TimeLeft};
pub use result_actions::MoreActions;
use result_actions::ResultActions;

#[component]
pub fn ActionBar() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let gamepad = expect_context::<Gamepad>();
    let main_actions = move || match store.screen.get() {
        Screen::Intro => view! { <DuelButton /> <DailyButton /> <OpenDuels /> }.into_any(),
        Screen::Playing => ().into_any(),
        Screen::HandOver => {
            view! { <Proceed label=t!("party.ready") event=Event::Ready attr:data-testid="ready" /> }
                .into_any()
        }
        Screen::Paused => view! { <PauseActions /> }.into_any(),
        Screen::Result => view! { <ResultActions /> }.into_any(),
    };
    let gamepad_note = move || gamepad.is_connected().then(|| t!("actions.gamepad"));
    view! {
        <Panel class="action-bar" label=t!("actions.label")>
            <Plate />
            <div class="main-row">{redraw(main_actions)} <Readout /> <LargeScore /></div>
            <PlayRow />
            <p class="note" data-testid="gamepad">
                {gamepad_note}
            </p>
        </Panel>
    }
}

#[component]
fn PauseActions() -> impl IntoView {
    let store = expect_context::<GameStore>();
    // A visit can open on a paused game, and the Daily is one tap from there too.
    let is_drill = move || store.page.read().drill_from.is_some();
    let offers_daily = move || {
        store.page.read().variant.mode() != Mode::Daily && !store.play.read().is_replay && !is_drill()
    };
    view! {
        <Proceed
            label=t!("pause.resume")
            event=Event::Resume
            attr:data-testid="resume"
            attr:aria-describedby="cost-of-resuming"
        />
        {move || offers_daily().then(|| view! { <DailyButton /> })}
        <BackButton />
    }
}

/// Leads from a drill back to the mode that it came from. Outside a drill it draws nothing.
#[component]
pub fn BackButton() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let from = store.page.read_untracked().drill_from?;
    let label = t!("drill.back", mode = modes::name(from.mode()));
    Some(
        view! { <Button label test_id="back" class:back=true on:click=move |_| store.send(Event::Choose(from)) /> },
    )
}

/// The button that a waiting game needs. It takes the focus as it appears.
#[component]
fn Proceed(label: String, event: Event) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let node = expect_context::<Focus>().proceed;
    view! {
        <button class="button primary" node_ref=node on:click=move |_| store.send(event.clone())>
            {label}
        </button>
    }
}

/// The pace, Pause, and the time left or Quit. Between games it stays in the page for scripts to read.
#[component]
fn PlayRow() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let is_paused = move || store.screen.get() == Screen::Paused;
    let is_replay = Memo::new(move |_| store.play.read().is_replay);
    let quit = move || {
        view! {
            <Button
                label=if is_replay.get() { t!("pause.stop_watching") } else { t!("pause.quit") }
                test_id="quit"
                attr:data-guarded=true
                on:click=move |_| store.send(Event::Quit)
            />
        }
    };
    view! {
        <div class="play-row" class:paused=is_paused hidden=move || !store.is_under_way()>
            <Pace />
            <IconButton
                icon=icons::PAUSE
                label=t!("pause.pause")
                class:raised=true
                attr:hidden=move || !store.is_under_way()
                test_id="pause"
                attr:aria-disabled=move || (!store.is_under_way() || is_paused()).to_string()
                on:click=move |_| store.send(Event::Pause)
            />
            <TimeLeft class:visually-hidden=is_paused />
            // Stop and Quit are separate elements, or the guard would let a double tap work both.
            {redraw(move || is_paused().then(quit))}
        </div>
    }
}
