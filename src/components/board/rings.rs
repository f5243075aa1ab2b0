//! The ring that shows how far through the round the game is, and the rim that drains with the time.

use leptos::prelude::*;
use simon_core::game::{Millis, Rules, Stage};
use simon_core::records::Skin;

use crate::browser::clock;
use crate::store::GameStore;

#[component]
pub fn Rings() -> impl IntoView {
    let game = expect_context::<GameStore>();
    let count = Memo::new(move |_| if game.is_under_way() { game.length.get() } else { 0 });
    let done =
        Memo::new(
            move |_| if game.stage.get() == Stage::Showing { game.shown.get() } else { game.answered.get() },
        );
    let rival = Memo::new(move |_| game.rules.read().length_at(game.challenge.read().as_ref()?.score));
    // Arcade's board is square. Safari before 17.4 cannot set `rx` from CSS.
    let corner = Memo::new(move |_| if game.settings.read().skin == Skin::Arcade { 14.5 } else { 96.5 });
    view! {
        <svg class="rings" viewBox="-100 -100 200 200" aria-hidden="true">
            <rect class="trim" x="-96.5" y="-96.5" width="193" height="193" rx=corner pathLength="100" />
            <Rim corner />
            <For each=move || 0..count.get() key=|&index| index let:index>
                <Segment index count done rival />
            </For>
        </svg>
    }
}

#[component]
fn Segment(index: usize, count: Memo<usize>, done: Memo<usize>, rival: Memo<Option<u32>>) -> impl IntoView {
    let game = expect_context::<GameStore>();
    let arc = Memo::new(move |_| arc(index, count.get(), &game.rules.read()));
    view! {
        <circle
            class="segment"
            class:done=move || { index < done.get() }
            class:rival=move || rival.get() == Some(index as u32 + 1)
            style=("--from", move || arc.get().0.to_string())
            style=("--sweep", move || arc.get().1.to_string())
            r="50"
            pathLength="360"
        />
    }
}

/// Where segment `index` of `count` begins, and how far it runs, in degrees. Groups stand further apart.
fn arc(index: usize, count: usize, rules: &Rules) -> (f64, f64) {
    let count = count.max(1);
    let gap = (100.0 / count as f64).min(6.0);
    let groups_before = |index: usize| rules.group.map_or(0, |size| index / size) as f64;
    let group_gap = if groups_before(count - 1) > 0.0 { gap * 1.6 } else { 0.0 };
    let step = (360.0 - group_gap * (groups_before(count - 1) + 1.0)) / count as f64;
    (step * index as f64 + group_gap * groups_before(index) + (gap + group_gap) / 2.0, step - gap)
}

/// CSS drains it, so no frame loop runs.
#[component]
fn Rim(corner: Memo<f64>) -> impl IntoView {
    let game = expect_context::<GameStore>();
    let running = Memo::new(move |_| game.timer.get().and_then(|timer| Some((timer.ends?, timer.allowed))));
    // Each new deadline takes the other of two identical animations, which starts it afresh.
    let mut runs = 0;
    let animation = move || {
        let Some((ends, Millis(allowed))) = running.get() else { return String::new() };
        runs += 1;
        format!(
            "drain-{} {allowed}ms linear {}ms both",
            runs % 2,
            ends.0 - allowed - clock::page_millis() as i64
        )
    };
    view! {
        <rect
            class="rim"
            class:running=move || running.get().is_some()
            style:animation=animation
            x="-96.5"
            y="-96.5"
            width="193"
            height="193"
            rx=corner
            pathLength="100"
        />
    }
}
