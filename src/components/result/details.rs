//! The parts of a result that only some rules have.

use leptos::prelude::*;

use crate::components::widgets::{Bar, BarChart, Line, Table};
use crate::components::words;
use crate::game::Trial;
use crate::store::GameResult;

#[component]
pub fn Ranking(result: GameResult) -> impl IntoView {
    let rows = result.ranking.iter().map(|placing| {
        let cells = [
            placing.rank.to_string(),
            words::player_name(&result.players, placing.index),
            placing.seat.rounds.to_string(),
            placing.seat.out_in.map_or("–".into(), |round| format!("Round {round}")),
        ];
        cells.map(IntoAny::into_any).into()
    });
    view! { <Table testid="ranking" headings=&["Place", "Player", "Rounds", "Out in"] rows=rows.collect() /> }
}

#[component]
pub fn Trials(trials: Vec<Trial>) -> impl IntoView {
    let bars = trials.iter().map(|trial| Bar {
        height: trial.length as u32,
        value: trial.length.to_string(),
        label: if trial.correct { "✓" } else { "✗" }.into(),
        hollow: !trial.correct,
    });
    let told = trials
        .iter()
        .map(|trial| format!("{} {}", trial.length, if trial.correct { "correct" } else { "missed" }));
    let as_text = told.collect::<Vec<_>>().join(", ");
    view! {
        <Line
            class="quiet"
            text="This is about the length you get right half the time on this task; it is no measure of your health or of your memory in general."
        />
        <BarChart title="Length of each trial" testid="trials" bars=bars.collect() as_text />
    }
}
