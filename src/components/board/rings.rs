//! The ring that shows how far through the round the game is, and the rim that drains with the time.

use leptos::prelude::*;
use simon_core::game::Millis;
use simon_core::records::Skin;
use simon_core::views::Ring;

use crate::browser::clock;
use crate::store::GameStore;

/// The rim stays full this long before it drains. Draining repaints it on every frame, which would hold up
/// the next press of a player who answers briskly.
const RIM_HOLD_MILLIS: i64 = 750;

#[component]
pub fn Rings() -> impl IntoView {
    let store = expect_context::<GameStore>();
    let ring = store.board.part(|board| board.ring);
    let segments = move || {
        // Made here, it goes with the segments. A memo that outlived them would keep their subscriptions.
        let filled = store.board.part(|board| board.filled);
        (0..ring.get().length).map(|index| segment(index, ring.get(), filled)).collect_view()
    };
    // Arcade's board is square. Safari before 17.4 cannot set `rx` from CSS.
    let corner = store.app.part(|app| if app.skin == Skin::Arcade { 14.5 } else { 96.5 });
    view! {
        <svg class="rings" viewBox="-100 -100 200 200" aria-hidden="true">
            <rect class="trim" x="-96.5" y="-96.5" width="193" height="193" rx=corner pathLength="100" />
            <Rim corner />
            {segments}
        </svg>
    }
}

/// The part of the ring that stands for light number `index`, from 0. It is done once `filled` has passed it.
fn segment(index: usize, ring: Ring, filled: Memo<usize>) -> impl IntoView {
    let (from, sweep) = arc(index, ring);
    view! {
        <circle
            class="segment"
            class:done=move || { index < filled.get() }
            class:rival=ring.rival == Some(index as u32 + 1)
            style=("--from", from.to_string())
            style=("--sweep", sweep.to_string())
            r="50"
            pathLength="360"
        />
    }
}

/// Where segment `index` begins, and how far it runs, in degrees. Groups stand further apart.
fn arc(index: usize, ring: Ring) -> (f64, f64) {
    let count = ring.length as f64;
    let gap = (100.0 / count).min(6.0);
    let groups_before = |index: usize| ring.group.map_or(0, |size| index / size) as f64;
    let groups = groups_before(ring.length - 1) + 1.0;
    let group_gap = if groups > 1.0 { gap * 1.6 } else { 0.0 };
    // What the gaps between groups leave of the circle is shared out equally.
    let step = (360.0 - group_gap * groups) / count;
    // Half of the gap between the last segment and the first lies on each side of the top.
    let first = (gap + group_gap) / 2.0;
    let from = first + step * index as f64 + group_gap * groups_before(index);
    (from, step - gap)
}

/// The line round the board that shows the time left. A CSS animation drains it, so no frame loop runs.
/// `corner` is the radius of its corners, which makes it a circle or a rounded square.
#[component]
fn Rim(corner: Memo<f64>) -> impl IntoView {
    let store = expect_context::<GameStore>();
    // When the time will be up, and how much was allowed. `None` unless the time is running.
    let running = store.board.part(|board| board.timer.and_then(|timer| Some((timer.ends?, timer.allowed))));
    // Each new deadline takes the other of two identical animations, which starts it afresh.
    let mut runs = 0;
    let animation = move || {
        let Some((ends, Millis(allowed))) = running.get() else { return String::new() };
        runs += 1;
        let draining = allowed - RIM_HOLD_MILLIS;
        let delay = ends.0 - draining - clock::page_millis() as i64;
        format!("drain-{} {draining}ms linear {delay}ms both", runs % 2)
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
