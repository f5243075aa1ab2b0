//! The length reached in each game, with a trend once there are enough, against the milestones.

use leptos::prelude::*;
use simon_core::game::MILESTONES;
use simon_core::records::Point;
use simon_core::text::{DateStyle, date, modes, number, t};

// The edges of the plot, in the units of the view box.
const LEFT: f64 = 28.0;
const RIGHT: f64 = 352.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 130.0;

/// `points` are oldest first, and there are at least two.
#[component]
pub fn Chart(points: Vec<Point>) -> impl IntoView {
    let longest = points.iter().map(|point| point.longest).fold(0.0, f64::max);
    // The scale runs to the next milestone, so that there is always one to aim for.
    let top = MILESTONES
        .map(|length| length as f64)
        .into_iter()
        .find(|&length| length > longest)
        .unwrap_or(longest);
    let x = |index: usize| LEFT + (RIGHT - LEFT) * index as f64 / (points.len() - 1) as f64;
    let y = |length: f64| BOTTOM - (BOTTOM - TOP) * length / top;

    let milestones = MILESTONES.into_iter().filter(|&length| length as f64 <= top).map(|length| {
        let height = y(length as f64);
        view! {
            <line x1=LEFT x2=RIGHT y1=height y2=height />
            <text x=LEFT - 8.0 y=height + 4.0 text-anchor="end">
                {length}
            </text>
        }
    });
    let dots = points
        .iter()
        .enumerate()
        .map(|(index, point)| view! { <circle cx=x(index) cy=y(point.length) r="2.4" /> });
    let peak = points.iter().position(|point| point.longest == longest);
    let corner = |(index, point): (usize, &Point)| Some(format!("{},{}", x(index), y(point.trend?)));
    let trend: Option<Vec<String>> = points.iter().enumerate().map(corner).collect();
    let day = |point: Option<&Point>| point.map(|point| date(point.day, DateStyle::DayAndMonth));
    let lengths = modes::list(points.iter().map(|point| number(point.length)));
    view! {
        <figure class="chart" dir="ltr" data-testid="progress-chart">
            <svg viewBox="0 0 360 152" aria-hidden="true">
                {milestones.collect_view()}
                <line class="axis" x1=LEFT x2=RIGHT y1=BOTTOM y2=BOTTOM />
                {trend.map(|corners| view! { <polyline points=corners.join(" ") /> })}
                {dots.collect_view()}
                <circle class="peak" cx=peak.map(x) cy=y(longest) r="4.5" />
                <text x=LEFT y="147">
                    {day(points.first())}
                </text>
                <text x=RIGHT y="147" text-anchor="end">
                    {day(points.last())}
                </text>
            </svg>
            <figcaption class="visually-hidden">{t!("scores.chart", lengths = lengths)}</figcaption>
        </figure>
    }
}
