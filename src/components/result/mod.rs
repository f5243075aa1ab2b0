//! The result of a game: one large number, and one line on what it means.

mod comparison;
mod daily;
mod podium;
mod trials;
mod versus;

use leptos::prelude::*;
use simon_core::controller::{GameResult, Origin};
use simon_core::game::{Mode, Panel};
use simon_core::text::{result as words, t};

use super::action_bar::DailyButton;
use comparison::Comparison;
pub use daily::{DailyLabel, Week};
use podium::Podium;
use trials::Trials;
pub use versus::Versus;

#[component]
pub fn GameOver(result: GameResult) -> impl IntoView {
    let summary = &result.summary;
    let rules = summary.variant.rules();
    let is_daily = summary.variant.mode() == Mode::Daily && result.origin != Origin::Replay;
    let duel = result.duel.as_ref().map(|duel| &duel.next).or(result.rematch());
    let details = result.details.clone().filter(|_| result.was_played());
    let is_party = rules.seats > 1;

    // A duel leads with its tally and a Party with its podium, so there the length is a detail.
    let leads_with_length = duel.is_none() && !is_party;
    let score = words::score(&result);
    let is_feat = result.earns_certificate() || result.is_celebrated();
    let follows = !leads_with_length || score.is_some();
    let cause = words::cause(&result).map(|cause| if follows { format!(" · {cause}") } else { cause });
    let picture = details.clone().filter(|_| !is_party).map(|details| match details.trials.is_empty() {
        true => {
            view! { <Comparison summary=summary.clone() details is_own=result.origin != Origin::Replay /> }
                .into_any()
        }
        false => view! { <Trials trials=details.trials /> }.into_any(),
    });
    view! {
        <section
            class="result"
            class:feat=is_feat
            class:won-duel=result.duel.is_some() && result.is_celebrated()
            class:target=rules.panel == Panel::Target
            aria-label=t!("result.label")
            data-testid="result"
            data-outcome=summary.outcome.name()
        >
            {is_daily.then(|| view! { <div class="daily-line"><DailyLabel /> <DailyButton /></div> })}
            {duel.map(|duel| view! { <Versus rival=duel.rival.clone() tally=Some(duel.tally) /> })}
            {details
                .filter(|_| is_party)
                .map(|details| view! { <Podium ranking=details.ranking seats=result.seats.clone() /> })}
            {leads_with_length
                .then(|| {
                    view! {
                        <p class="reached">
                            <b class="big" data-testid="reached">
                                {summary.longest}
                            </b>
                            <span class="quiet">{words::unit(&result)}</span>
                        </p>
                    }
                })}
            <h2>{words::headline(&result)}</h2>
            <p class="quiet">
                {(!leads_with_length)
                    .then(|| {
                        view! {
                            <span data-testid="reached">{words::in_a_row(summary.longest)}</span>
                            {score.is_some().then_some(" · ")}
                        }
                    })}
                {score.clone()}
                // A feat is no time to dwell on the slip.
                <span class:visually-hidden=is_feat>{cause}</span>
            </p>
            {is_daily.then(|| view! { <Week /> })}
            {words::notes(&result)
                .into_iter()
                .map(|note| view! { <p class="note">{note}</p> })
                .collect_view()}
            {picture}
        </section>
    }
}
