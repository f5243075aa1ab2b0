//! One pad. A press goes to the store as an event, and comes back as a change to its `PadView`.

use leptos::prelude::*;
use simon_core::controller::{GAMEPAD_ARROWS, PlayEvent};
use simon_core::game;

use super::pressable::pressable;
use crate::store::{GameStore, Gamepad, Keyboard};

#[component]
pub fn Pad(pad: game::Pad) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let keys = expect_context::<Keyboard>();
    let gamepad = expect_context::<Gamepad>();
    // The board changes at every press. These memos pass on only the changes to this pad.
    let state = Memo::new(move |_| store.board.read().pads[pad as usize].clone());
    let key = Memo::new(move |_| keys.hint(state.read().place));
    let arrow = move || gamepad.is_connected().then(|| GAMEPAD_ARROWS[state.read().place as usize]);
    let press = Callback::new(move |source| store.send(PlayEvent::Press(pad, source)));

    view! {
        <button
            class="pad"
            data-pad=pad.name()
            data-lit=move || state.read().is_lit.to_string()
            // Alternating from press to press restarts the animation.
            data-dip=move || {
                state.read().press.map_or("", |number| if number % 2 == 0 { "even" } else { "odd" })
            }
            data-place=move || state.read().place as usize
            data-due=move || state.read().is_due.to_string()
            data-point=move || state.read().is_pointed_at.to_string()
            aria-label=move || state.read().label.clone()
            aria-disabled=move || state.read().is_disabled.to_string()
            aria-keyshortcuts=key
            use:pressable=press
        >
            <svg class="socket" viewBox="0 0 100 100" aria-hidden="true">
                <use href="#pad-shape" />
            </svg>
            <span class="lens">
                <svg viewBox="0 0 100 100" aria-hidden="true">
                    <use href="#pad-relief" />
                </svg>
            </span>
            <span
                class="marks"
                data-key=key
                data-gamepad=arrow
            ></span>
        </button>
    }
}
