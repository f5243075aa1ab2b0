//! Scores: a player's progress, high scores and games, for one mode at a time.

mod chart;
mod lists;

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::{ButtonView, FigureView, ScoresView, Selection};

use crate::components::focus::Focus;
use crate::components::widgets::{Button, EventButton, Menu, icons, redraw};
use crate::store::GameStore;
use chart::Chart;
use lists::{Games, HighScores};

#[component]
pub fn Scores(selection: RwSignal<Option<Selection>>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    // This reads every game, so unlike `store.view` it is remade only when its subject changes.
    let scores = Memo::new(move |_| {
        store.subject.track();
        store.read(|state| ScoresView::of(state, selection.get()))
    });
    let on_choose = Callback::new(move |chosen| selection.set(Some(chosen)));
    view! {
        <div class="actions">
            {move || view! { <Menu menu=scores.read().modes.clone() on_choose /> }}
            {move || scores.read().players.clone().map(|menu| view! {
                <Menu menu on_choose attr:translate="no" />
            })}
        </div>
        <div class="statistics" data-testid="statistics">
            {redraw(move || view! { <Report scores=scores.get() /> })}
        </div>
    }
}

#[component]
fn Report(scores: ScoresView) -> impl IntoView {
    let (store, focus) = (expect_context::<GameStore>(), expect_context::<Focus>());
    let ScoresView { first_game, played_before, figures, chart, task, high_scores, games, .. } = scores;
    if let Some((ButtonView { label, test_id, event, is_primary }, variant)) = first_game {
        let play = move |_| {
            store.send(event.clone());
            focus.choose(variant);
        };
        return view! {
            <p class="empty">{t!("scores.empty")}</p>
            <Button label test_id is_primary on:click=play />
            {played_before.map(|button| view! { <EventButton button /> })}
        }
        .into_any();
    }
    let figure = |FigureView { value, change, label, is_golden }| {
        view! {
            <p class="figure" class:golden=is_golden>
                <b>{value}" "<small dir="ltr">{change}</small></b>" "<span class="quiet">{label}</span>
            </p>
        }
    };
    view! {
        <div class="figures">{figures.into_iter().map(figure).collect_view()}</div>
        {chart.map(|chart| view! { <Chart chart /> })}
        {task.map(|button| view! { <div class="advice"><EventButton button icon=icons::TARGET /></div> })}
        {(!high_scores.is_empty()).then(|| view! { <HighScores rows=high_scores /> })}
        {(games.total > 0).then(|| view! { <Games games /> })}
    }
    .into_any()
}
