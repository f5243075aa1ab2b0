//! Span's trials, as a bar for each.

use leptos::prelude::*;
use simon_core::game::Trial;
use simon_core::text::{modes, t};

#[component]
pub fn Trials(trials: Vec<Trial>) -> impl IntoView {
    let longest = trials.iter().map(|trial| trial.length).max().unwrap_or(1);
    let in_words = trials.iter().map(|trial| match trial.correct {
        true => t!("trials.correct", length = trial.length),
        false => t!("trials.missed", length = trial.length),
    });
    let bars = trials.iter().map(|trial| {
        view! { <i class:missed=!trial.correct style:height=format!("{}%", trial.length * 100 / longest)></i> }
    });
    view! {
        <figure class="trials" dir="ltr" data-testid="trials">
            {bars.collect_view()}
            <figcaption class="visually-hidden">{modes::list(in_words)}</figcaption>
        </figure>
    }
}
