//! What can be done with a result.

use leptos::prelude::*;
use simon_core::controller::{Dialog, Event, GameResult, Origin};
use simon_core::game::Mode;
use simon_core::text::t;

use crate::components::widgets::{Button, IconButton, icons, redraw};
use crate::store::GameStore;

/// Follows one fact about the result, so that a button is not redrawn, and loses no focus, when others change.
fn fact(game: GameStore, read: fn(&GameResult) -> bool) -> Memo<bool> {
    Memo::new(move |_| game.result.read().as_ref().is_some_and(read))
}

#[component]
pub fn MainActions() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let answers_duel = fact(game, |result| result.duel.is_some() && result.summary.variant.rules().is_solo());
    let can_share = fact(game, |result| result.was_played() && result.origin != Origin::Replay);
    // A duel's move and the day's ranked Daily are played to be sent.
    let share_leads = fact(game, |result| {
        let is_ranked_daily = result.summary.variant.mode() == Mode::Daily && result.summary.mark.is_none();
        result.was_played() && (result.rematch().is_some() || is_ranked_daily)
    });
    let is_replay = fact(game, |result| result.origin == Origin::Replay);
    let is_rematch = fact(game, |result| result.rematch().is_some());
    view! {
        <Show when=move || answers_duel.get()>
            <Button
                label=t!("duel.rematch")
                class:primary=true
                attr:data-testid="rematch"
                attr:data-guarded=""
                on:click=move |_| game.send(Event::Rematch)
            />
        </Show>
        <button
            class="button"
            class:primary=move || !answers_duel.get() && !share_leads.get()
            data-testid="again"
            data-guarded
            on:click=move |_| game.send(Event::PlayAgain)
            prop:textContent=move || {
                if is_replay.get() || answers_duel.get() { t!("result.play") } else { t!("result.again") }
            }
        ></button>
        <Show when=move || can_share.get()>
            {redraw(move || {
                view! {
                    <Button
                        icon=icons::SHARE
                        label=if is_rematch.get() { t!("duel.send") } else { t!("share.share") }
                        class:primary=share_leads
                        class:share=true
                        class:icon-only=answers_duel
                        attr:data-testid="share"
                        on:click=move |_| game.send(Event::OpenDialog(Dialog::Share(None)))
                    />
                }
            })}
        </Show>
    }
}

#[component]
pub fn MoreActions() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let can_practise = fact(game, |result| result.practice_task().is_some());
    let can_retry = fact(game, |result| result.open_seed().is_some());
    let can_watch = fact(game, |result| result.was_played() && result.details.is_some());
    view! {
        <Show when=move || can_practise.get()>
            <Button
                icon=icons::TARGET
                label=t!("result.practise")
                class:shrinks=true
                attr:data-testid="practise"
                attr:data-guarded=""
                on:click=move |_| game.send(Event::Practise)
            />
        </Show>
        <Show when=move || can_retry.get()>
            <IconButton
                icon=icons::REPEAT
                label=t!("result.retry")
                class:raised=true
                attr:data-testid="retry"
                attr:data-guarded=""
                on:click=move |_| game.send(Event::Retry)
            />
        </Show>
        <Show when=move || can_watch.get()>
            <IconButton
                icon=icons::EYE
                label=t!("result.watch")
                class:raised=true
                attr:data-testid="watch"
                attr:data-guarded=""
                on:click=move |_| game.send(Event::Watch(None))
            />
        </Show>
    }
}
