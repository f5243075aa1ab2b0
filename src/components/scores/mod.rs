//! Scores: a player's progress, high scores and games, for one mode at a time.

mod chart;
mod lists;
mod progress;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use simon_core::game::Variant;
use simon_core::records::{Group, PICTURES, PlayerId};
use simon_core::text::{modes, t};

use super::focus::Focus;
use super::widgets::{Button, redraw};
use crate::store::GameStore;
use lists::{Games, HighScores};
use progress::ProgressReport;

/// An import in another tab changes the history once for each game. Scores waits for this long a lull.
const LULL_MILLIS: u32 = 200;

#[component]
pub fn Scores() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let focus = expect_context::<Focus>();
    let group = RwSignal::new(Group::of(game.variant.get_untracked()));
    let player = RwSignal::new(game.player.get_untracked());

    let history_changed = Trigger::new();
    Effect::watch(
        move || game.revision.get(),
        move |_, _, _| Timeout::new(LULL_MILLIS, move || history_changed.notify()),
        false,
    );

    let report = move || {
        history_changed.track();
        let (group, player) = (group.get(), player.get());
        let statistics = game.ask(|state| state.archive().history().statistics(player, group));
        if statistics.games.is_empty() && statistics.best.is_none() {
            return view! {
                <p class="empty">{t!("scores.empty")}</p>
                <Button
                    label=t!("scores.play")
                    class:primary=true
                    attr:data-testid="first-game"
                    on:click=move |_| focus.choose(group.variant())
                />
            }
            .into_any();
        }
        let has_high_scores = !statistics.high_scores.is_empty();
        view! {
            <ProgressReport variant=group.variant() player statistics=statistics.clone() />
            {has_high_scores
                .then(|| view! { <HighScores variant=group.variant() scores=statistics.high_scores /> })}
            <Games games=statistics.games bests=statistics.best_games shows_task=group.is_mixed() />
        }
        .into_any()
    };
    view! {
        <div class="actions">
            <GroupMenu group player history_changed />
            <Show when=move || { game.players.read().len() > 1 }>
                <PlayerMenu player />
            </Show>
        </div>
        <div class="statistics" data-testid="statistics">
            {redraw(report)}
        </div>
    }
}

#[component]
fn GroupMenu(group: RwSignal<Group>, player: RwSignal<PlayerId>, history_changed: Trigger) -> impl IntoView {
    let game = expect_context::<GameStore>();
    let groups = move || {
        history_changed.track();
        let player = player.get();
        let mut groups = game.ask(|state| state.archive().history().groups_played(player));
        groups.extend([Group::of(game.variant.get()), group.get_untracked()]);
        groups
    };
    let choose = move |key: String| group.set(Group::of(Variant::from_key(&key).unwrap_or_default()));
    view! {
        <select aria-label=t!("scores.mode") on:change:target=move |event| choose(event.target().value())>
            <For each=groups key=|&group| group let:own>
                <option value=own.variant().key() prop:selected=move || group.get() == own>
                    {if own.is_mixed() {
                        modes::name(own.variant().mode())
                    } else {
                        modes::title(own.variant())
                    }}
                </option>
            </For>
        </select>
    }
}

/// Shows another player's scores without switching to them.
#[component]
fn PlayerMenu(player: RwSignal<PlayerId>) -> impl IntoView {
    let game = expect_context::<GameStore>();
    let choose = move |index: i32| {
        if let Some(chosen) = game.players.read_untracked().get(index as usize) {
            player.set(chosen.id());
        }
    };
    let is_shown = move |id| player.get_untracked() == id;
    view! {
        <select
            aria-label=t!("scores.player")
            on:change:target=move |event| choose(event.target().selected_index())
        >
            <For each=move || game.players.get() key=|own| own.id() let:own>
                <option prop:selected=is_shown(own.id())>
                    {format!("{} {}", PICTURES[own.picture], &*modes::player(&own.name, 0))}
                </option>
            </For>
        </select>
    }
}
