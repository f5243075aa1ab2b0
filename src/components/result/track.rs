//! This game's length and the player's best, on a line among the milestones.

use leptos::prelude::*;
use simon_core::controller::GameResult;
use simon_core::text::result as words;

#[component]
pub fn Track(result: GameResult) -> impl IntoView {
    let (milestones, length) = (result.milestones(), result.summary.longest as usize);
    let best = result.best_length.map(|best| best as usize).filter(|&best| best > 0);
    let goal =
        result.summary.variant.rules().goal.filter(|&goal| milestones.len() == 1 && goal > milestones[0]);
    let end = milestones.iter().copied().chain(best).chain(goal).fold(length, usize::max);
    let percent = move |length: usize| format!("{}%", length * 100 / end);

    let milestone = |&milestone: &usize| {
        // The best's number takes the room of any that is less than 7% of the line away.
        let is_crowded = best.is_some_and(|best| best.abs_diff(milestone) * 100 < 7 * end);
        view! {
            <b class:passed={ milestone <= length } style:inset-inline-start=percent(milestone)>
                {(!is_crowded).then_some(milestone)}
            </b>
        }
    };
    view! {
        <div class="track" role="img" aria-label=words::track(&result) data-testid="track">
            <i style:width=percent(length)></i>
            {milestones.iter().map(milestone).collect_view()}
            {best.map(|best| view! { <b class="best" style:inset-inline-start=percent(best)>{best}</b> })}
        </div>
    }
}
