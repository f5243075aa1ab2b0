//! Simon's sequence over the player's presses, with the slip marked.

use leptos::prelude::*;
use simon_core::controller::GameDetails;
use simon_core::game::{Order, Pad};
use simon_core::records::Summary;
use simon_core::text::{result, t};

/// A longer sequence shows only the stretch round the slip.
const MOST_COLUMNS: usize = 15;

#[component]
pub fn Comparison(summary: Summary, details: GameDetails, is_own: bool) -> impl IntoView {
    let rules = summary.variant.rules();
    let GameDetails { expected, answered, slip, .. } = &details;
    let pressed: Vec<Pad> =
        expected.iter().take(*answered).copied().chain(slip.and_then(|slip| slip.pressed)).collect();

    let count = expected.len().max(pressed.len());
    let end = count.min((answered + 4).max(MOST_COLUMNS));
    let start = end.saturating_sub(MOST_COLUMNS);
    let column = |index: usize| {
        let chip = |pads: &[Pad]| pads.get(index).map_or("none", |pad| pad.name());
        view! {
            <span class="column" class:slip=slip.is_some() && index == *answered class:group-start={ index.is_multiple_of(3) }>
                <i data-chip=chip(expected)></i>
                <i data-chip=chip(&pressed)></i>
            </span>
        }
    };
    view! {
        <div
            class="comparison chips"
            class:places=rules.pads_alike
            dir="ltr"
            role="img"
            aria-label=result::comparison(&summary, &details, &pressed)
            data-testid="comparison"
        >
            <span class="legend">
                <b>
                    {if rules.order == Order::Backwards {
                        t!("comparison.simon_backwards")
                    } else {
                        t!("comparison.simon")
                    }}
                </b>
                <b>{if is_own { t!("comparison.you") } else { t!("comparison.player") }}</b>
            </span>
            {(start > 0).then_some("…")}
            {(start..end).map(column).collect_view()}
            {(end < count).then_some("…")}
        </div>
    }
}
