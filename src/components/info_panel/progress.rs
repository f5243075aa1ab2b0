//! What is said during a game: a drill's lesson, the rival, the round and the state of play.

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::{LessonView, PauseView, RivalView, Screen};

use crate::components::widgets::Tally;
use crate::store::GameStore;

/// The round, and what is happening in it. It stays in the page, hidden, between games, where scripts can read it.
#[component]
pub fn RoundProgress() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let GameStore { play, board, screen, .. } = store;
    let badge = |text: String| view! { <p class="badge" prop:textContent=text></p> };
    let eyebrow = |text: String| view! { <p class="eyebrow" prop:textContent=text></p> };
    let technique =
        |text: String| view! { <p class="note" data-testid="technique" prop:textContent=text></p> };
    let cost = |PauseView { note }| {
        view! {
            <p class="note" id="cost-of-resuming" data-testid="pause-screen" prop:textContent=note></p>
        }
    };
    view! {
        <div
            class="round-progress"
            class:visually-hidden=move || play.read().lesson.is_some()
            hidden=move || !store.is_under_way()
        >
            {move || play.read().badge.clone().map(badge)}
            {move || play.read().eyebrow.clone().map(eyebrow)}
            <p class="round" class:unstarted=move || play.read().count == 0 data-testid="round">
                <span class="eyebrow" prop:textContent=play.part(|play| play.unit.clone())></span>
                " "
                <b class="big" translate="no">{move || play.read().count}</b>
                <span class="of" prop:textContent=play.part(|play| play.of_last.clone())></span>
            </p>
            <div data-testid=move || (screen.get() == Screen::HandOver).then_some("hand-over")>
                <p
                    class="state"
                    class:inviting=move || play.read().is_inviting
                    class:golden=move || play.read().is_golden
                    data-testid="state"
                    prop:textContent=move || play.read().state.clone()
                ></p>
            </div>
            <p
                class="visually-hidden"
                data-testid="progress"
                prop:textContent=board.part(|board| board.progress.clone())
            ></p>
            {move || play.read().technique.clone().map(technique)}
            {move || play.read().pause.clone().map(cost)}
        </div>
    }
}

/// The lights that were missed, in threes, and a way to hold them.
#[component]
pub fn Lesson() -> impl IntoView {
    let play = expect_context::<GameStore>().play;
    let group = |pads: &[&'static str]| {
        view! {
            <span>{pads.iter().map(|&pad| view! { <i data-chip=pad></i> }).collect_view()}</span>
        }
    };
    move || {
        let LessonView { heading, how, lights, in_words } = play.read().lesson.clone()?;
        Some(view! {
            <div class="lesson" data-testid="lesson">
                <h2>{heading}</h2>
                <p
                    class="chips"
                    style=("--lights", lights.len().to_string())
                    dir="ltr"
                    role="img"
                    aria-label=in_words
                >
                    {lights.chunks(3).map(group).collect_view()}
                </p>
                <p class="quiet">{how}</p>
            </div>
        })
    }
}

/// In a duel's game: the tally, and the length to beat.
#[component]
pub fn RivalLine() -> impl IntoView {
    let play = expect_context::<GameStore>().play;
    move || {
        let RivalView { tally, words, is_passed } = play.read().rival.clone()?;
        Some(view! {
            <p class="rival-line">
                <Tally tally attr:data-testid="tally" />
                " "{t!("duel.wins")}" · "
                <span class:golden=is_passed data-testid="rival" prop:textContent=words></span>
            </p>
        })
    }
}
