//! The round and the state of play. They stay in the page between games, where scripts can read them.

use leptos::prelude::*;
use simon_core::game::{Growth, Mode, Prompt, Stage, TRIALS};
use simon_core::text::{play, result, t};

use crate::components::announcer::scene;
use crate::store::GameStore;

#[component]
pub fn RoundProgress() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let is_span = move || game.rules.read().growth == Growth::Staircase;
    let last_round = move || match game.rules.get() {
        _ if is_span() => Some(TRIALS),
        rules if rules.first == 1 && matches!(rules.growth, Growth::By(1) | Growth::PlayerAdds) => rules.goal,
        _ => None,
    };
    let cost = move || match game.prompt.get() {
        Prompt::Paused(second_look) if game.stage.get() == Stage::Paused && !game.is_watching.get() => {
            play::cost_of_resuming(second_look, &game.rules.read(), game.stake.get())
        }
        _ => String::new(),
    };
    view! {
        <div class="round-progress" class:visually-hidden=move || !game.is_under_way()>
            <Show when=move || game.is_watching.get()>
                <p class="badge">{t!("status.replay")}</p>
            </Show>
            <Show when=move || {
                game.variant.get().mode() == Mode::Daily && game.stage.get() == Stage::Paused
                    && !game.is_watching.get()
            }>
                <p class="eyebrow" prop:textContent=move || result::daily_title(game.day.get())></p>
            </Show>
            <p class="round" class:unstarted=move || game.round.get() == 0 data-testid="round">
                <span
                    class="eyebrow"
                    prop:textContent=move || if is_span() { t!("play.trial") } else { t!("play.round") }
                ></span>
                " "
                <b class="big" prop:textContent=move || game.round.get().to_string()></b>
                <span
                    class="of"
                    prop:textContent=move || {
                        last_round()
                            .map(|last| format!(" {}", t!("play.of", last = last)))
                            .unwrap_or_default()
                    }
                ></span>
            </p>
            <div data-testid=move || game.is_hand_over().then_some("hand-over")>
                <p
                    class="state"
                    class:inviting=move || game.stage.get() == Stage::Listening || game.is_hand_over()
                    class:golden=move || game.highlight.get().is_some()
                    data-testid="state"
                    prop:textContent=move || scene(game).state()
                ></p>
            </div>
            <p
                class="visually-hidden"
                data-testid="progress"
                prop:textContent=move || {
                    t!("play.pressed", done = game.answered.get(), length = game.length.get())
                }
            ></p>
            <Show when=move || game.stage.get() == Stage::Paused>
                <p class="note" id="cost-of-resuming" data-testid="pause-screen" prop:textContent=cost></p>
            </Show>
        </div>
    }
}
