//! The game's sequence laid over the player's presses, with the slip marked.

use leptos::prelude::*;

use crate::components::words;
use crate::game::{Order, Pad};
use crate::store::GameResult;

#[component]
pub fn Comparison(result: GameResult) -> impl IntoView {
    let GameResult { expected, answered, slip, rules, .. } = &result;
    let mut pressed: Vec<Pad> = expected.iter().take(*answered).copied().collect();
    pressed.extend(slip.and_then(|slip| slip.pressed));

    let order = if rules.order == Order::Backwards { ", backwards" } else { "" };
    let description = format!(
        "The sequence{order}: {}. Pressed: {}.{}",
        words::pad_names(expected.iter().copied(), rules),
        if pressed.is_empty() { "nothing".into() } else { words::pad_names(pressed.iter().copied(), rules) },
        slip.map(|_| format!(" The slip was at signal {}.", answered + 1)).unwrap_or_default(),
    );
    let columns = (0..expected.len().max(answered + usize::from(slip.is_some()))).map(|index| {
        let chip = |pads: &[Pad]| pads.get(index).map_or("none", |pad| pad.name());
        view! {
            <span data-slip=(slip.is_some() && index == *answered).to_string()>
                <i data-chip=chip(expected)></i>
                <i data-chip=chip(&pressed)></i>
            </span>
        }
        .into_any()
    });
    view! {
        <div
            class=if rules.pads_alike { "comparison places" } else { "comparison" }
            role="img"
            aria-label=description
            data-testid="comparison"
        >
            <span class="legend">
                <b>"Simon"</b>
                <b>{if result.watched || rules.seats > 1 { "Player" } else { "You" }}</b>
            </span>
            {columns.collect::<Vec<_>>()}
        </div>
    }
}
