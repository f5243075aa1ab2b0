//! The pictures on a result: the track of levels, the sequence, Span's trials and Party's podium.

use leptos::prelude::*;
use simon_core::views::{Column, ComparisonView, PodiumStep, TrackMark, TrackView, TrialsView};

#[component]
pub fn Track(track: TrackView) -> impl IntoView {
    let mark = |TrackMark { percent, length, caption, is_passed, is_longest }| {
        view! {
            <b class:passed=is_passed class:best=is_longest style:inset-inline-start=format!("{percent}%")>
                <span>{length}</span>
                <small>{caption}</small>
            </b>
        }
    };
    view! {
        <div class="track" role="img" aria-label=track.in_words data-testid="track">
            <i style:width=format!("{}%", track.percent_reached)></i>
            {track.marks.into_iter().map(mark).collect_view()}
        </div>
    }
}

#[component]
pub fn Comparison(comparison: ComparisonView) -> impl IntoView {
    let ComparisonView { legend: [simon, player], columns, is_cut, shows_places, in_words } = comparison;
    let column = |Column { chips, is_slip, starts_group }| {
        view! {
            <span class="column" class:slip=is_slip class:group-start=starts_group>
                <i data-chip=chips[0]></i>
                <i data-chip=chips[1]></i>
            </span>
        }
    };
    view! {
        <div
            class="comparison chips"
            class:places=shows_places
            dir="ltr"
            role="img"
            aria-label=in_words
            data-testid="comparison"
        >
            <span class="legend"><b>{simon}</b><b>{player}</b></span>
            {is_cut[0].then_some("…")}
            {columns.into_iter().map(column).collect_view()}
            {is_cut[1].then_some("…")}
        </div>
    }
}

#[component]
pub fn Trials(trials: TrialsView) -> impl IntoView {
    let bar = |(percent, is_right): (usize, bool)| {
        view! {
            <i class:missed=!is_right style:height=format!("{percent}%")></i>
        }
    };
    view! {
        <figure class="trials" dir="ltr" data-testid="trials">
            {trials.bars.into_iter().map(bar).collect_view()}
            <figcaption class="visually-hidden">{trials.in_words}</figcaption>
        </figure>
    }
}

#[component]
pub fn Podium(steps: Vec<PodiumStep>) -> impl IntoView {
    let step = |PodiumStep { rank, picture, name, rounds }| {
        view! {
            <li class="person" data-rank=rank>
                <span class="avatar" aria-hidden="true">{picture}</span>
                <bdi class="name" translate="no">{name}</bdi>
                <b class="step">{rank}</b>
                <span class="visually-hidden">{rounds}</span>
            </li>
        }
    };
    view! { <ol class="podium" data-testid="ranking">{steps.into_iter().map(step).collect_view()}</ol> }
}
