//! High scores and statistics, for one mode and difficulty at a time.

mod charts;
mod data;
mod lists;

use leptos::prelude::*;

use super::focus;
use super::widgets::{Button, Line};
use crate::game::{Scoring, Seeding, Variant};
use crate::history::{Statistics, count};
use crate::store::{GameStore, Saves, Sheets};
use charts::{ProgressChart, ReachChart};
use data::YourData;
use lists::{HighScores, RecentGames};

#[component]
pub fn Scores() -> impl IntoView {
    let (game, saves) = (GameStore::here(), Saves::here());
    let chosen = RwSignal::new(game.variant.get_untracked().key());
    let report = move || {
        let variant = Variant::from_key(&chosen.get()).unwrap_or_default();
        match saves.archive(|archive| archive.statistics(variant)) {
            Statistics { games: 0, .. } => view! { <Invitation variant /> }.into_any(),
            statistics => view! { <Report variant statistics /> }.into_any(),
        }
    };
    view! {
        <VariantMenu chosen />
        <div data-testid="statistics">{report}</div>
        <YourData />
    }
}

/// `chosen` holds a variant's key.
#[component]
fn VariantMenu(chosen: RwSignal<String>) -> impl IntoView {
    let (game, saves) = (GameStore::here(), Saves::here());
    let entries = move || {
        let mut variants = saves.archive(|archive| archive.variants_played());
        let on_board = game.variant.get();
        if !variants.contains(&on_board) {
            variants.push(on_board);
        }
        let entry = |variant: Variant| {
            let selected = move || chosen.get() == variant.key();
            view! { <option value=variant.key() prop:selected=selected>{variant.title()}</option> }.into_any()
        };
        variants.into_iter().map(entry).collect::<Vec<_>>().into_any()
    };
    view! {
        <label class="setting">
            "Mode"
            <select on:change=move |event| chosen.set(event_target_value(&event))>{entries}</select>
        </label>
    }
}

#[component]
fn Invitation(variant: Variant) -> impl IntoView {
    let (game, sheets) = (GameStore::here(), Sheets::here());
    let play = move || {
        game.choose(variant);
        sheets.close();
        focus::move_to("start");
    };
    view! {
        <div class="invitation">
            <Line text="No games here yet. Your first one starts the record." />
            <Button label="Go to the board" testid="first-game" tone="primary" on_press=play />
        </div>
    }
}

#[component]
fn Report(variant: Variant, statistics: Statistics) -> impl IntoView {
    let saves = Saves::here();
    let scoring = variant.mode().rules.scoring;
    let average = statistics.average_tenths.map(|tenths| match scoring {
        Scoring::MeanSpan => scoring.text(crate::game::Score(((tenths + 5) / 10) as u32)),
        _ => format!("{}.{}", tenths / 10, tenths % 10),
    });
    let mut figures = vec![
        ("Games", Some(statistics.games.to_string())),
        ("Best", statistics.best.map(|best| scoring.text(best))),
        ("Average", average),
    ];
    let mut parts = Vec::new();
    if variant.mode().seeding == Seeding::ByDate {
        let streak = untrack(|| saves.archive(|archive| archive.streak(saves.today())));
        figures.push(("Streak", Some(streak.current.to_string())));
        let text = format!("Your longest streak is {}.", count(streak.longest as usize, "day"));
        parts.push(view! { <Line class="quiet" text /> }.into_any());
    }
    let Statistics { top, recent, progress, reach, .. } = statistics;
    if !top.is_empty() {
        parts.push(view! { <HighScores entries=top /> }.into_any());
    }
    if !progress.is_empty() {
        parts.push(view! { <ProgressChart scoring progress /> }.into_any());
        parts.push(view! { <ReachChart reach /> }.into_any());
    }
    let figures = figures.into_iter().map(|(label, value): (&'static str, Option<String>)| {
        view! {
            <p>
                <span>{label}" "</span>
                <b>{value.unwrap_or("–".into())}</b>
            </p>
        }
        .into_any()
    });
    view! {
        <div class="meters">{figures.collect::<Vec<_>>()}</div>
        {parts}
        <RecentGames entries=recent />
    }
}
