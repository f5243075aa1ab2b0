//! The result of a game: one large number, one line on what it means, and the pictures that go with them.

mod comparison;
mod daily;
mod podium;
mod track;
mod trials;

use leptos::prelude::*;
use simon_core::controller::{GameResult, Origin};
use simon_core::game::{Mode, Panel};
use simon_core::text::{number, result as words, t};

use super::action_bar::{BackButton, DailyButton};
use super::duels::{FriendsOrWeek, Versus};
use comparison::Comparison;
pub use daily::{DailyLabel, Week};
use podium::Podium;
use track::Track;
use trials::Trials;

#[component]
pub fn GameOver(result: GameResult) -> impl IntoView {
    let summary = &result.summary;
    let is_daily = summary.variant.mode() == Mode::Daily && result.origin != Origin::Replay;
    let duel = result.duel.as_ref();
    let has_podium = !result.ranking().is_empty();

    // A duel leads with its tally and a Party with its podium, so there the length is a detail.
    let lead = match duel {
        Some(duel) => view! { <Versus position=duel.position.clone() /> }.into_any(),
        None if has_podium => {
            view! { <Podium ranking=result.ranking().to_vec() seats=result.seats.clone() /> }.into_any()
        }
        None => view! { <Number result=result.clone() /> }.into_any(),
    };
    let leads_with_number = duel.is_none() && !has_podium;
    let length = (!leads_with_number || summary.mean_span().is_some()).then(|| {
        view! {
            <p class="quiet" class:visually-hidden=!has_podium data-testid="reached">
                {words::in_a_row(summary.longest)}
            </p>
        }
    });
    let details = result.details.clone().filter(|_| result.was_played() && result.seats.len() == 1);
    let strip = details.map(|details| match details.trials.is_empty() {
        true => {
            view! { <Comparison summary=summary.clone() details is_own=result.origin != Origin::Replay /> }
                .into_any()
        }
        false => view! { <Trials trials=details.trials /> }.into_any(),
    });
    let has_track = leads_with_number
        && result.place.is_none()
        && result.origin != Origin::Replay
        && !result.milestones().is_empty();

    view! {
        <section
            class="result"
            class:feat=result.is_feat()
            class:won-duel=result.duel.is_some() && result.is_celebrated()
            class:target=summary.variant.rules().panel == Panel::Target
            aria-label=t!("result.label")
            data-testid="result"
            data-outcome=summary.outcome.name()
        >
            {is_daily.then(|| view! { <div class="daily-line"><DailyLabel /> <DailyButton /></div> })}
            <BackButton />
            {lead}
            <h2>{words::headline(&result)}</h2>
            {length}
            {words::notes(&result).into_iter().map(|note| view! { <p class="note">{note}</p> }).collect_view()}
            {is_daily.then(|| view! { <FriendsOrWeek /> })}
            {has_track.then(|| view! { <Track result=result.clone() /> })}
            {strip}
        </section>
    }
}

/// The large number, with its unit and a word on how the game went.
#[component]
fn Number(result: GameResult) -> impl IntoView {
    let summary = &result.summary;
    // The board outlines the pad that was due, which is picture enough of a wrong pad.
    let is_wrong_pad = result.details.as_ref().and_then(|details| details.slip?.pressed).is_some();
    let asides = [words::aside(summary), words::cause(&result).filter(|_| !is_wrong_pad)];
    view! {
        <p class="reached">
            <b class="big" data-testid=if summary.mean_span().is_some() { "mean-span" } else { "reached" }>
                {number(summary.number())}
            </b>
            " "
            <span class="quiet">
                {words::unit(summary)} " "
                <small>{asides.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small>
                <span class="visually-hidden">{words::cause(&result).filter(|_| is_wrong_pad)}</span>
            </span>
        </p>
    }
}
