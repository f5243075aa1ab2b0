//! The small figures of a game under way: lives, the rival, the pace and the seconds left.

use leptos::prelude::*;
use simon_core::text::{modes, t};

use crate::components::widgets::{Icon, Lives, icons};
use crate::store::GameStore;

#[component]
pub fn Readout() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let lives_left = Signal::derive(move || game.lives().unwrap_or(0));
    // In Party each seat shows its own hearts.
    let is_party = move || game.rules.read().seats > 1;
    let lives = move || {
        let total = game.rules.read().lives?;
        Some(
            view! { <Lives total left=lives_left class:visually-hidden=is_party attr:data-testid="lives" /> },
        )
    };
    let pace = move || {
        t!(
            "play.pace",
            interval = game.interval.get().as_seconds(),
            playback = game.playback.get().as_seconds()
        )
    };
    view! {
        <div class="readout">
            {lives}
            <Rival />
            <p class="pace" data-testid="pace" prop:textContent=pace></p>
        </div>
    }
}

#[component]
fn Rival() -> impl IntoView {
    let game = expect_context::<GameStore>();
    move || {
        let challenge = game.challenge.get().filter(|_| game.is_under_way())?;
        let (name, target) = (modes::rival(&challenge.by), challenge.score);
        let is_passed = move || game.has_passed_rival.get();
        let text = move || match is_passed() {
            true => t!("duel.passed", name = &name),
            false => t!("duel.scored", name = &name, score = modes::score(target, game.variant.get().mode())),
        };
        Some(view! {
            <p class="rival-flag" class:golden=is_passed data-testid="rival">
                <Icon icon=icons::FLAG />
                <span prop:textContent=text></span>
            </p>
        })
    }
}

#[component]
pub fn TimeLeft() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let text = move || match game.timer.get() {
        Some(timer) => t!("play.seconds", seconds = timer.seconds_left.to_string()),
        None => t!("play.no_limit"),
    };
    view! {
        <p
            class="time-left"
            class:running=move || game.timer.get().is_some_and(|timer| timer.ends.is_some())
            data-testid="timer"
        >
            <Icon icon=icons::CLOCK />
            <span prop:textContent=text></span>
        </p>
    }
}
