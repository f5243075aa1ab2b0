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

/// The list of games shows this many at first.
const FIRST_ROWS: usize = 10;

/// Where the player has got to in Scores. It outlives the component, so that closing Share comes back to it.
#[derive(Clone, Copy)]
pub struct ScoresPlace {
    selection: RwSignal<Option<Selection>>,
    /// How many games the list shows.
    rows: RwSignal<usize>,
    /// How far the dialog is scrolled, in pixels.
    pub scrolled: StoredValue<i32>,
}

impl Default for ScoresPlace {
    fn default() -> Self {
        Self {
            selection: RwSignal::new(None),
            rows: RwSignal::new(FIRST_ROWS),
            scrolled: StoredValue::new(0),
        }
    }
}

impl ScoresPlace {
    pub fn reset(self) {
        self.select(None);
        self.scrolled.set_value(0);
    }

    fn select(self, selection: Option<Selection>) {
        self.selection.set(selection);
        self.rows.set(FIRST_ROWS);
    }
}

#[component]
pub fn Scores(place: ScoresPlace) -> impl IntoView {
    let store = expect_context::<GameStore>();
    // This reads every game, so unlike `store.view` it is remade only when its subject changes.
    let scores = Memo::new(move |_| {
        store.subject.track();
        store.read(|state| ScoresView::of(state, place.selection.get()))
    });
    let on_choose = Callback::new(move |chosen| place.select(Some(chosen)));
    view! {
        <div class="actions">
            {move || view! { <Menu menu=scores.read().modes.clone() on_choose /> }}
            {move || scores.read().players.clone().map(|menu| view! {
                <Menu menu on_choose attr:translate="no" />
            })}
        </div>
        <div class="statistics" data-testid="statistics">
            {redraw(move || view! { <Report scores=scores.get() rows=place.rows /> })}
        </div>
    }
}

#[component]
fn Report(scores: ScoresView, rows: RwSignal<usize>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let focus = expect_context::<Focus>();
    let ScoresView { first_game, played_before, figures, chart, task, high_scores, games, .. } = scores;
    if let Some((ButtonView { label, test_id, event, is_primary }, variant)) = first_game {
        let play = move |_| match variant {
            Some(variant) => {
                store.send(event.clone());
                focus.choose(variant);
            }
            None => focus.send_and_rest(event.clone()),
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
        {games.map(|games| view! { <Games games shown=rows /> })}
    }
    .into_any()
}
