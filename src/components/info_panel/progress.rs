//! The round and the state of play. They stay in the page between games, where scripts can read them.

use leptos::prelude::*;
use simon_core::controller::Screen;
use simon_core::game::{Growth, Mode, Prompt};
use simon_core::text::{intro, result, t};

use crate::components::widgets::redraw;
use crate::store::GameStore;

#[component]
pub fn RoundProgress() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let GameStore { play, board, screen, page, .. } = store;
    let unit = Memo::new(move |_| match play.read().rules.growth {
        Growth::Staircase => t!("play.trial"),
        _ => t!("play.round"),
    });
    let of_last = Memo::new(move |_| {
        play.read().last_round.map(|last| format!(" {}", t!("play.of", last = last))).unwrap_or_default()
    });
    let pressed = Memo::new(move |_| {
        t!("play.pressed", done = board.read().answered, length = board.read().ring.length)
    });
    let is_replay = Memo::new(move |_| play.read().is_replay);
    let label = move || match screen.get() {
        _ if is_replay.get() => Some(view! { <p class="badge">{intro::replay_badge(&page.read())}</p> }),
        Screen::Paused if page.read().variant.mode() == Mode::Daily => {
            Some(view! { <p class="eyebrow">{result::daily_title(page.read().day)}</p> })
        }
        _ => None,
    };
    let cost = move || {
        view! {
            <p class="note" id="cost-of-resuming" data-testid="pause-screen">
                {play.read().cost_of_resuming()}
            </p>
        }
    };

    view! {
        <div
            class="round-progress"
            class:visually-hidden=move || play.read().lesson.is_some()
            hidden=move || !store.is_under_way()
        >
            {redraw(label)}
            <p class="round" class:unstarted=move || play.read().round == 0 data-testid="round">
                <span class="eyebrow" prop:textContent=unit></span>
                " "
                <b class="big" translate="no">
                    {move || play.read().round}
                </b>
                <span class="of" prop:textContent=of_last></span>
            </p>
            <div data-testid=move || (screen.get() == Screen::HandOver).then_some("hand-over")>
                <p
                    class="state"
                    class:inviting=move || {
                        matches!(play.read().prompt, Prompt::Repeat | Prompt::AddOne | Prompt::HandOver)
                    }
                    class:golden=move || play.read().highlight.is_some()
                    data-testid="state"
                    prop:textContent=move || play.read().state()
                ></p>
            </div>
            <p class="visually-hidden" data-testid="progress" prop:textContent=pressed></p>
            {redraw(move || (screen.get() == Screen::Paused).then(cost))}
        </div>
    }
}
