//! Scores: a player's progress, high scores and games, for one mode at a time.

mod chart;
mod lists;
mod progress;

use leptos::prelude::*;
use simon_core::controller::Event;
use simon_core::game::Variant;
use simon_core::records::{Group, PICTURES, Player, PlayerId};
use simon_core::text::{modes, t};

use super::focus::Focus;
use super::widgets::{Button, redraw};
use crate::store::GameStore;
use lists::{Games, HighScores};
use progress::ProgressReport;

#[component]
pub fn Scores() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<Focus>();
    let group = RwSignal::new(Group::of(store.page.read_untracked().variant));
    let player = RwSignal::new(store.page.read_untracked().player.id());

    let has_players = store.page.read_untracked().players.len() > 1;

    let report = move || {
        let (group, player) = (group.get(), player.get());
        let statistics = store.archive(|archive| archive.history().statistics(player, group));
        if statistics.games.is_empty() && statistics.best.is_none() {
            let label = match store.archive(|archive| archive.history().player(player).clone()) {
                shown if shown.id() == store.page.read_untracked().player.id() => t!("scores.play"),
                shown => t!("scores.play_as", name = &modes::player(&shown.name, 0)),
            };
            let play = move |_| {
                store.send(Event::SwitchPlayer(player));
                focus.choose(group.variant());
            };
            return view! {
                <p class="empty">{t!("scores.empty")}</p>
                <Button
                    label
                    class:primary=true
                    test_id="first-game"
                    on:click=play
                />
            }
            .into_any();
        }
        let has_games = !statistics.games.is_empty();
        let has_high_scores = !statistics.high_scores.is_empty();
        view! {
            <ProgressReport variant=group.variant() player statistics=statistics.clone() />
            {has_high_scores
                .then(|| view! { <HighScores variant=group.variant() scores=statistics.high_scores /> })}
            {has_games.then(|| view! { <Games games=statistics.games bests=statistics.best_games shows_task=group.is_mixed() /> })}
        }
        .into_any()
    };
    view! {
        <div class="actions">
            <GroupMenu group player />
            {has_players.then(|| view! { <PlayerMenu player /> })}
        </div>
        <div class="statistics" data-testid="statistics">
            {redraw(report)}
        </div>
    }
}

#[component]
fn GroupMenu(group: RwSignal<Group>, player: RwSignal<PlayerId>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let groups = move || {
        let player = player.get();
        let mut groups = store.archive(|archive| archive.history().groups_played(player));
        for unplayed in [Group::of(store.page.read().variant), group.get_untracked()] {
            if let Err(position) = groups.binary_search(&unplayed) {
                groups.insert(position, unplayed);
            }
        }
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
    let store = expect_context::<GameStore>();
    let choose = move |index: i32| {
        if let Some(chosen) = store.page.read_untracked().players.get(index as usize) {
            player.set(chosen.id());
        }
    };
    let option = move |own: &Player| {
        view! {
            <option translate="no" prop:selected=player.get_untracked() == own.id()>
                {format!("{} {}", PICTURES[own.picture], &*modes::player(&own.name, 0))}
            </option>
        }
    };
    view! {
        <select
            aria-label=t!("scores.player")
            on:change:target=move |event| choose(event.target().selected_index())
        >
            {move || store.page.read().players.iter().map(option).collect_view()}
        </select>
    }
}
