//! The length reached in each game, with a trend once there are enough, against the lengths of the four levels.

use leptos::prelude::*;
use simon_core::game::level_at;
use simon_core::text::t;
use simon_core::views::ChartView;

// The edges of the plot, in the units of the view box.
const LEFT: f64 = 30.0;
const RIGHT: f64 = 352.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 128.0;

#[component]
pub fn Chart(chart: ChartView) -> impl IntoView {
    let ChartView { levels, dots, trend, best, first_date, last_date, in_words } = chart;
    // The more dots there are, the smaller each is drawn.
    let radius = (120.0 / dots.len() as f64).clamp(2.5, 5.0);
    let level = |(length, height): (usize, f64)| {
        let (_, y) = in_view_box([0.0, height]);
        view! {
            <line x1=LEFT x2=RIGHT y1=y y2=y />
            <text x=LEFT - 11.0 y=y + 4.0 text-anchor="end">{length}</text>
            <text x=LEFT y=y + 13.0>{t!("result.level", level = level_at(length))}</text>
        }
    };
    // Until there are enough games for a trend, a thin line joins the dots themselves.
    let joins_dots = trend.is_empty();
    let line = polyline(if joins_dots { &dots } else { &trend });
    let dot = |(x, y): (f64, f64)| view! { <circle cx=x cy=y r=radius /> };
    let peak = |(x, y): (f64, f64)| view! { <circle class="peak" cx=x cy=y r=radius + 2.0 /> };
    view! {
        <figure class="chart" data-testid="progress-chart">
            <figcaption>
                <span class="note" aria-hidden="true">{t!("chart.caption")}</span>
                <span class="visually-hidden">{in_words}</span>
            </figcaption>
            <svg viewBox="0 0 360 152" aria-hidden="true">
                {levels.into_iter().map(level).collect_view()}
                <line class="axis" x1=LEFT x2=RIGHT y1=BOTTOM y2=BOTTOM />
                {dots.into_iter().map(in_view_box).map(dot).collect_view()}
                <polyline class:thin=joins_dots points=line />
                {best.map(in_view_box).map(peak)}
                <text x=LEFT y="147">{first_date}</text>
                <text x=RIGHT y="147" text-anchor="end">{last_date}</text>
            </svg>
        </figure>
    }
}

/// The view model's places run from 0 to 1 and upwards, and the view box's run downwards.
fn in_view_box([x, y]: [f64; 2]) -> (f64, f64) {
    (LEFT + (RIGHT - LEFT) * x, BOTTOM - (BOTTOM - TOP) * y)
}

/// The `points` of a line through these places, such as "30,128 352,10".
fn polyline(places: &[[f64; 2]]) -> String {
    let corners = places.iter().map(|&place| in_view_box(place));
    corners.map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}
