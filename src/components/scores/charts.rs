//! The two charts of a player's games.

use leptos::prelude::*;

use crate::components::widgets::{Bar, BarChart};
use crate::game::{Score, Scoring};
use crate::history::{Reach, count};

#[component]
pub fn ProgressChart(scoring: Scoring, progress: Vec<Score>) -> impl IntoView {
    let bars = progress.iter().enumerate().map(|(index, &score)| Bar {
        height: score.0,
        value: scoring.text(score),
        label: if index + 1 == progress.len() { "latest" } else { "" }.into(),
        hollow: false,
    });
    let scores: Vec<String> = progress.iter().map(|&score| scoring.text(score)).collect();
    view! {
        <BarChart
            title=if scoring == Scoring::MeanSpan { "Span trend" } else { "Progress: your latest scores" }
            testid="progress-chart"
            bars=bars.collect()
            as_text=format!("Oldest first: {}.", scores.join(", "))
        />
    }
}

#[component]
pub fn ReachChart(reach: Vec<Reach>) -> impl IntoView {
    let lengths = |reach: &Reach| match reach.from == reach.to {
        true => reach.from.to_string(),
        false => format!("{}–{}", reach.from, reach.to),
    };
    let bars = reach.iter().map(|reach| Bar {
        height: reach.games as u32,
        value: reach.games.to_string(),
        label: if reach.from == reach.to { lengths(reach) } else { format!("{}+", reach.from) },
        hollow: false,
    });
    let told =
        reach.iter().map(|reach| format!("Length {}: {}.", lengths(reach), count(reach.games, "game")));
    let as_text = told.collect::<Vec<_>>().join(" ");
    view! {
        <BarChart
            title="How far you get: games by longest sequence"
            testid="reach-chart"
            bars=bars.collect()
            as_text
        />
    }
}
