//! "Am I getting further?": the figures, the chart and one observation.

use leptos::prelude::*;
use simon_core::game::{Mode, Variant};
use simon_core::records::{Observation, Part, PlayerId, Statistics};
use simon_core::text::{DateStyle, date, number, t};

use super::chart::Chart;
use crate::components::focus::Focus;
use crate::components::widgets::{Button, icons};
use crate::store::GameStore;

#[component]
pub fn ProgressReport(variant: Variant, player: PlayerId, statistics: Statistics) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let (mode, progress) = (variant.mode(), statistics.progress);
    let best = statistics.best.map(|best| {
        let label = match store.archive(|archive| archive.history().entry(best.id).is_some()) {
            false => t!("scores.longest_paused"),
            true if mode == Mode::Span => t!("scores.best"),
            true => t!("scores.longest"),
        };
        view! { <Figure value=number(variant.rules().number_at(best.score)) label class:golden=true /> }
    });
    let usual = progress.usual.map(|usual| {
        let since = progress.earlier.filter(|&(earlier, _)| earlier != usual);
        let label = since.map_or_else(
            || t!("scores.usual"),
            |(_, day)| t!("scores.usual_since", date = date(day, DateStyle::DayAndMonth)),
        );
        let change = since.map(|(earlier, _)| {
            format!("{}{}", if usual > earlier { "+" } else { "−" }, number((usual - earlier).abs()))
        });
        view! { <Figure value=number(usual) label change=change.unwrap_or_default() /> }
    });
    let streak = (mode == Mode::Daily).then(|| {
        let dailies =
            store.archive(|archive| archive.history().dailies(player, store.page.read_untracked().today));
        view! {
            <Figure
                value=number(dailies.streak.into())
                label=t!("scores.streak", count = dailies.streak, longest = dailies.longest_streak)
            />
        }
    });
    // Advice speaks to the player, and its task opens for them, so it is not given about anybody else.
    let task = progress.task.filter(|_| player == store.page.read_untracked().player.id());
    view! {
        <div class="figures">{best} {usual} {streak}</div>
        {(progress.points.len() > 1).then(|| view! { <Chart points=progress.points /> })}
        {task.map(|task| view! { <Advice task observation=progress.observation /> })}
    }
}

#[component]
fn Figure(value: String, label: String, #[prop(optional)] change: String) -> impl IntoView {
    view! {
        <p class="figure">
            <b>{value}" "<small dir="ltr">{change}</small></b>
            " "
            <span class="quiet">{label}</span>
        </p>
    }
}

#[component]
fn Advice(task: Variant, observation: Option<Observation>) -> impl IntoView {
    let focus = expect_context::<Focus>();
    let finding = observation.map(|Observation { part, count, slips }| match part {
        Part::Start => t!("scores.slips_start", number = count, slips = slips),
        Part::Middle => t!("scores.slips_middle", number = count, slips = slips),
        Part::End => t!("scores.slips_end", number = count, slips = slips),
    });
    let label = t!("scores.task", length = task.rules().first);
    view! {
        <div class="advice" data-testid="observation">
            {finding.map(|finding| view! { <p>{finding}</p> })}
            <Button icon=icons::TARGET label test_id="suggested-task" on:click=move |_| focus.choose(task) />
        </div>
    }
}
