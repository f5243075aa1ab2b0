//! The actions below the board, or to its side.
//!
//! Pause, Resume, Quit and Play again each have a place of their own, so that a double tap on one never
//! lands on another.

mod after_game;
mod daily_button;
mod mode_controls;
mod readout;

use leptos::prelude::*;
use simon_core::controller::{Dialog, Event};
use simon_core::game::{Mode, Stage};
use simon_core::text::{modes, t};

use super::focus::Focus;
use super::widgets::{Button, Icon, IconButton, icons};
use crate::store::{GameStore, Gamepad};
use after_game::{MainActions, MoreActions};
use daily_button::DailyButton;
use mode_controls::ModeControls;
use readout::{Readout, TimeLeft};

#[component]
pub fn Dock() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let gamepad = expect_context::<Gamepad>();
    let proceed = expect_context::<Focus>().proceed;
    let is_paused = move || game.stage.get() == Stage::Paused;
    let has_result = move || game.result.read().is_some();
    let is_idle = move || !game.is_under_way() && !has_result();
    let is_daily = move || game.variant.get().mode() == Mode::Daily;
    let quit = move |label: String| {
        view! {
            <Button
                label
                attr:data-testid="quit"
                attr:data-guarded=true
                on:click=move |_| game.send(Event::Quit)
            />
        }
    };
    view! {
        <section class="dock" aria-label=t!("dock.label")>
            <ModeControls />
            <div class="dock-main">
                <Show when=move || is_idle() && game.challenge.read().is_some()>
                    <Button
                        label=t!("duel.accept")
                        class:primary=true
                        attr:data-testid="accept"
                        on:click=move |_| game.send(Event::Accept)
                    />
                </Show>
                <Show when=is_paused>
                    <button
                        class="button primary"
                        node_ref=proceed
                        data-testid="resume"
                        aria-describedby="cost-of-resuming"
                        on:click=move |_| game.send(Event::Resume)
                    >
                        <Icon icon=icons::PLAY />
                        {t!("pause.resume")}
                    </button>
                </Show>
                // A visit can open on a paused game, and the Daily is one tap from there too.
                <Show when=move || is_paused() && !is_daily() && !game.is_watching.get()>
                    <DailyButton />
                </Show>
                <Show when=move || game.is_hand_over()>
                    <button
                        class="button primary"
                        node_ref=proceed
                        data-testid="ready"
                        on:click=move |_| game.send(Event::Ready)
                    >
                        {t!("party.ready")}
                    </button>
                </Show>
                <Readout class:visually-hidden=move || {
                    !game.is_under_way() || is_paused() || game.is_hand_over()
                } />
                <Show when=has_result>
                    <MainActions />
                </Show>
            </div>
            <div class="dock-more">
                <ModeButton />
                <IconButton
                    icon=icons::PAUSE
                    label=t!("pause.pause")
                    class:raised=true
                    attr:hidden=move || !game.is_under_way()
                    attr:data-testid="pause"
                    attr:aria-disabled=move || (!game.is_under_way() || is_paused()).to_string()
                    on:click=move |_| game.send(Event::Pause)
                />
                <TimeLeft class:visually-hidden=move || !game.is_under_way() || is_paused() />
                <Show when=is_paused>
                    // Stop and Quit are separate elements, or the guard would let a double tap work both.
                    <Show when=move || game.is_watching.get() fallback=move || quit(t!("pause.quit"))>
                        {quit(t!("pause.stop_watching"))}
                    </Show>
                </Show>
                <Show when=move || is_idle() || (has_result() && is_daily())>
                    <DailyButton />
                </Show>
                <Show when=has_result>
                    <MoreActions />
                </Show>
            </div>
            <p
                class="note"
                data-testid="gamepad"
                prop:textContent=move || {
                    if gamepad.is_connected() { t!("dock.gamepad") } else { String::new() }
                }
            ></p>
        </section>
    }
}

#[component]
fn ModeButton() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let options = move || match modes::options(game.variant.get()) {
        options if options.is_empty() => options,
        options => format!(" · {options}"),
    };
    view! {
        <button
            class="button mode"
            data-testid="open-modes"
            aria-haspopup="dialog"
            on:click=move |_| game.send(Event::OpenDialog(Dialog::Modes))
        >
            <span prop:textContent=move || modes::name(game.variant.get().mode())></span>
            <span class="visually-hidden" prop:textContent=options></span>
            <Icon icon=icons::DOWN />
        </button>
    }
}
