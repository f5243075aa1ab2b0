//! The result of a game. Its sentences are chosen in `core/src/views/result/words.rs`.

mod pictures;

use leptos::prelude::*;
use simon_core::text::t;
use simon_core::views::{Lead, NumberView, ResultView};

use super::daily::{DailyLine, FriendsOrWeek};
use crate::components::widgets::{Versus, redraw};
use crate::store::GameStore;
use pictures::{Comparison, Podium, Track, Trials};

#[component]
pub fn GameOver() -> impl IntoView {
    let result = expect_context::<GameStore>().view(ResultView::of);
    redraw(move || {
        let result = result.get()?;
        let has_podium = matches!(result.lead, Lead::Podium(_));
        let length = |length| {
            view! {
                <p class="quiet" class:visually-hidden=!has_podium data-testid="reached">{length}</p>
            }
        };
        Some(view! {
            <section
                class="result"
                class:feat=result.is_feat
                class:won-duel=result.has_won_duel
                class:target=result.is_target
                aria-label=t!("result.label")
                data-testid="result"
                data-outcome=result.outcome
            >
                {result.daily.clone().map(|daily| view! { <DailyLine daily /> })}
                {match result.lead {
                    Lead::Number(number) => view! { <Number number /> }.into_any(),
                    Lead::Versus(versus) => view! { <Versus versus /> }.into_any(),
                    Lead::Podium(steps) => view! { <Podium steps /> }.into_any(),
                }}
                <h2>{result.headline}</h2>
                {result.length.map(length)}
                {result.notes.into_iter().map(|note| view! { <p class="note">{note}</p> }).collect_view()}
                {result.daily.map(|daily| view! { <FriendsOrWeek daily /> })}
                {result.track.map(|track| view! { <Track track /> })}
                {result.comparison.map(|comparison| view! { <Comparison comparison /> })}
                {result.trials.map(|trials| view! { <Trials trials /> })}
            </section>
        })
    })
}

#[component]
fn Number(number: NumberView) -> impl IntoView {
    view! {
        <p class="reached">
            <b class="big" data-testid=number.test_id>{number.figure}</b>
            " "
            <span class="quiet">
                {number.unit} " " <small>{number.small_print}</small>
                <span class="visually-hidden">{number.unseen_cause.map(|cause| format!(" {cause}"))}</span>
            </span>
        </p>
    }
}
