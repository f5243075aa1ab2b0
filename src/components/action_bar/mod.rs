//! The actions below the board, or to its side.
//!
//! Pause, Resume, Quit and Play again each have a place of their own, so that a double tap on one never
//! lands on another. Any button that another can uncover has `data-guarded`, which `browser::taps` reads.

mod large_score;
mod plates;

use leptos::prelude::*;
use simon_core::controller::PlayEvent;
use simon_core::text::t;
use simon_core::views::{ActionsView, ButtonView, DailyButton, DuelsButton, Screen};

use super::focus::Focus;
use super::widgets::{
    CopyButton, EventButton, Icon, IconButton, Lives, Panel, Status, Streak, icons, redraw,
};
use crate::browser::history;
use crate::store::{GameStore, Gamepad};
use large_score::LargeScore;
use plates::Plate;

#[component]
pub fn ActionBar() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let gamepad = expect_context::<Gamepad>();
    let actions = store.view(ActionsView::of);
    let main_row = move || {
        let ActionsView { proceed, buttons, is_result, refused_starts, daily, duels, link_to_copy, .. } =
            actions.get();
        // Each refused START draws the row afresh, which plays the animation again.
        let draw =
            |button| view! { <EventButton button is_guarded=true class:beckoning={refused_starts > 0} /> };
        let buttons = buttons.into_iter().map(draw).collect_view();
        if is_result {
            return view! { <div class="result-actions">{buttons}</div> }.into_any();
        }
        view! {
            {proceed.map(|button| view! { <Proceed button /> })}
            {buttons}
            {link_to_copy.map(|fragment| view! { <CopyLink fragment /> })}
            {daily.map(|daily| view! { <OpenDaily daily /> })}
            {duels.map(|duels| view! { <OpenDuels duels /> })}
        }
        .into_any()
    };
    let lives = |lives| view! { <Lives lives attr:data-testid="lives" /> };
    // In Party each seat shows its own hearts.
    let shows_lives = move || store.screen.get() == Screen::Playing && store.play.read().seats.is_empty();
    view! {
        <Panel class="action-bar" label=t!("actions.label")>
            <Plate />
            <div class="main-row">
                {redraw(main_row)}
                <div
                    class="readout"
                    class:visually-hidden=move || !shows_lives()
                    hidden=move || !store.is_under_way()
                >
                    {move || store.play.read().lives.clone().map(lives)}
                </div>
                <LargeScore />
            </div>
            <PlayRow actions />
            <p class="note" data-testid="gamepad">
                {move || gamepad.is_connected().then(|| t!("actions.gamepad"))}
            </p>
        </Panel>
    }
}

fn guarded(button: ButtonView) -> impl IntoView {
    view! { <EventButton button is_guarded=true /> }
}

/// The button that a waiting game needs. It takes the focus as it appears.
#[component]
fn Proceed(button: ButtonView) -> impl IntoView {
    let store = expect_context::<GameStore>();
    view! {
        <button
            class="button primary"
            node_ref={expect_context::<Focus>().proceed}
            data-testid=button.test_id
            aria-describedby=store.play.read_untracked().pause.is_some().then_some("cost-of-resuming")
            on:click=move |_| store.send(button.event.clone())
        >
            {button.label}
        </button>
    }
}

#[component]
fn CopyLink(fragment: String) -> impl IntoView {
    let link = history::address() + &fragment;
    let status = RwSignal::new(String::new());
    let failure = t!("share.copy_failed", message = link.clone());
    view! {
        <CopyButton
            label=t!("share.copy_link")
            test_id="copy"
            text=move || link.clone()
            status
            failure
            class:plain=true
        />
        <Status text=status />
    }
}

#[component]
fn OpenDaily(daily: DailyButton) -> impl IntoView {
    let DailyButton { button, streak, is_quiet } = daily;
    let is_done = streak.is_done;
    view! {
        <EventButton button is_guarded=true class:daily=true class:done=is_done class:plain=is_quiet>
            <Streak streak />
            <Icon icon=icons::TICK />
        </EventButton>
    }
}

#[component]
fn OpenDuels(duels: DuelsButton) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let DuelsButton { button, rival, is_owed } = duels;
    view! {
        <button
            class="button open-duels"
            class:owed=is_owed
            data-testid=button.test_id
            data-guarded
            aria-haspopup="dialog"
            on:click=move |_| store.send(button.event.clone())
        >
            {rival.map(|name| view! { <bdi translate="no">{name}</bdi>" " })}
            <span>{button.label}</span>
        </button>
    }
}

/// The pace, Pause, and the time left or Quit. Between games it stays in the page for scripts to read.
#[component]
fn PlayRow(actions: Memo<ActionsView>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let board = store.board;
    let is_paused = move || store.screen.get() == Screen::Paused;
    view! {
        <div class="play-row" class:paused=is_paused hidden=move || !store.is_under_way()>
            <p class="pace" data-testid="pace" prop:textContent=store.play.part(|play| play.pace.clone())></p>
            <IconButton
                icon=icons::PAUSE
                button=ButtonView::new(t!("pause.pause"), "pause", PlayEvent::Pause)
                class:raised=true
                attr:hidden=move || !store.is_under_way() || is_paused()
            />
            <p
                class="time-left"
                class:running=move || board.read().timer.is_some_and(|timer| timer.ends.is_some())
                class:unlimited=move || board.read().timer.is_none()
                class:visually-hidden=is_paused
                data-testid="timer"
            >
                <Icon icon=icons::CLOCK />
                <span prop:textContent=board.part(|board| board.time_left.clone())></span>
            </p>
            // Stop and Quit are separate elements, or the guard would let a double tap work both.
            {redraw(move || actions.read().quit.clone().map(guarded))}
        </div>
    }
}
