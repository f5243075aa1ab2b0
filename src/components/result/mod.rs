//! The result of a game. It stands beside the board and never blocks it.

mod comparison;
mod details;

use leptos::prelude::*;

use super::widgets::{Button, Line};
use super::{focus, words};
use crate::game::Seeding;
use crate::history::Mark;
use crate::store::{GameResult, GameStore, Sheet, Sheets};
use comparison::Comparison;
use details::{Ranking, Trials};

#[component]
pub fn ResultCard(result: GameResult) -> impl IntoView {
    // On a small screen the result takes the readout's place.
    focus::hand_back(".readout *");
    focus::hand_back_on_cleanup();
    let mut parts = vec![view! { <Line text=words::figures(&result) /> }.into_any()];
    parts.extend(remarks(&result).map(|(class, text)| view! { <Line class text /> }.into_any()));
    if result.ranking.len() > 1 {
        parts.push(view! { <Ranking result=result.clone() /> }.into_any());
    }
    if !result.trials.is_empty() {
        parts.push(view! { <Trials trials=result.trials.clone() /> }.into_any());
    } else if !result.expected.is_empty() {
        parts.push(view! { <Comparison result=result.clone() /> }.into_any());
    }
    let (outcome, headline) = (result.summary.outcome.name(), words::headline(&result));
    let badge = if result.new_best { "New best!" } else { "" };
    view! {
        <section class="result" aria-label="Result" data-testid="result" data-outcome=outcome>
            <h2>{headline}" "<mark>{badge}</mark></h2>
            {parts}
            <Actions result />
        </section>
    }
}

/// Each with its class.
fn remarks(result: &GameResult) -> impl Iterator<Item = (&'static str, String)> + use<> {
    let dated = result.summary.mode.mode().seeding == Seeding::ByDate;
    let standing = match result.summary.mark {
        _ if result.watched => Some("That was a replay. It changed no score."),
        Some(Mark::Known) if dated => Some("Practice: only the day’s first attempt ranks."),
        Some(Mark::Known) => Some("A known sequence sets no best."),
        Some(Mark::Assisted) => Some("Assisted: only points from before the help can be a best."),
        Some(Mark::Partial) => Some("An unfinished test sets no best."),
        None => None,
    };
    let unsaved = result.unsaved.then_some("This result could not be saved.");
    let verdict = words::challenge_verdict(result).map(|text| ("verdict", text));
    verdict.into_iter().chain([standing, unsaved].into_iter().flatten().map(|text| ("quiet", text.into())))
}

#[component]
fn Actions(result: GameResult) -> impl IntoView {
    let (game, sheets) = (GameStore::here(), Sheets::here());
    let mode = result.summary.mode.mode();
    let record = result.record.clone();
    let action = |offered: bool, label, testid, on_press: Callback<()>| {
        offered.then(|| view! { <Button label testid on_press /> }.into_any())
    };
    let opens = |sheet| Callback::new(move |()| sheets.open(sheet));
    let played = !result.expected.is_empty();
    let actions = [
        action(
            mode.seeding == Seeding::Random,
            if result.watched { "Try this sequence" } else { "Retry this sequence" },
            "retry",
            (move || game.retry()).into(),
        ),
        action(!mode.options.is_empty(), "Difficulty", "difficulty", opens(Sheet::Modes)),
        action(played, "Watch", "watch", (move || game.watch(record.clone())).into()),
        action(played && !result.watched, "Share", "share", opens(Sheet::Share)),
        action(result.earns_certificate(), "Certificate", "certificate", opens(Sheet::Certificate)),
    ];
    view! { <div class="actions">{actions.into_iter().flatten().collect::<Vec<_>>()}</div> }
}
