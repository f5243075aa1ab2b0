//! The length reached in each game, with a trend once there are enough, against the milestones.

use leptos::prelude::*;
use simon_core::views::ChartView;

// The edges of the plot, in the units of the view box.
const LEFT: f64 = 28.0;
const RIGHT: f64 = 352.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 130.0;

#[component]
pub fn Chart(chart: ChartView) -> impl IntoView {
    let ChartView { milestones, dots, trend, best, dates: [first, last], in_words } = chart;
    let place = |[x, y]: [f64; 2]| (LEFT + (RIGHT - LEFT) * x, BOTTOM - (BOTTOM - TOP) * y);
    let milestone = |(length, height): (usize, f64)| {
        let (_, y) = place([0.0, height]);
        view! {
            <line x1=LEFT x2=RIGHT y1=y y2=y />
            <text x=LEFT - 8.0 y=y + 4.0 text-anchor="end">{length}</text>
        }
    };
    let corners: Vec<String> = trend.into_iter().map(place).map(|(x, y)| format!("{x},{y}")).collect();
    view! {
        <figure class="chart" dir="ltr" data-testid="progress-chart">
            <svg viewBox="0 0 360 152" aria-hidden="true">
                {milestones.into_iter().map(milestone).collect_view()}
                <line class="axis" x1=LEFT x2=RIGHT y1=BOTTOM y2=BOTTOM />
                {(!corners.is_empty()).then(|| view! { <polyline points=corners.join(" ") /> })}
                {dots.into_iter().map(place).map(|(x, y)| view! {
                    <circle cx=x cy=y r="2.4" />
                }).collect_view()}
                {best.map(place).map(|(x, y)| view! { <circle class="peak" cx=x cy=y r="4.5" /> })}
                <text x=LEFT y="147">{first}</text>
                <text x=RIGHT y="147" text-anchor="end">{last}</text>
            </svg>
            <figcaption class="visually-hidden">{in_words}</figcaption>
        </figure>
    }
}
