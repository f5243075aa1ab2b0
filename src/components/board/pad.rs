//! One pad. However it is pressed, that is one press.

use leptos::prelude::*;
use simon_core::controller::{Event, GAMEPAD_ARROWS, Source};
use simon_core::game;
use simon_core::text::play;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

use crate::browser::keyboard;
use crate::store::{GameStore, Gamepad, Keyboard};

/// After `pointerup`, the browser sends its `click` within this many milliseconds.
const ECHO_MILLIS: f64 = 500.0;

#[component]
pub fn Pad(pad: game::Pad) -> impl IntoView {
    let store = expect_context::<GameStore>();
    let (keys, gamepad) = (expect_context::<Keyboard>(), expect_context::<Gamepad>());
    // The board changes at every press. These memos pass on only the changes to this pad.
    let state = Memo::new(move |_| store.board.read().pads[pad as usize]);
    let label = Memo::new(move |_| play::pad_label(pad, &store.play.read()));
    let key = Memo::new(move |_| keys.hint(store.play.read().layout.place_of(pad)));

    let wants_menu = StoredValue::new(true);
    let pointer_down = move |event: PointerEvent| {
        wants_menu.set_value(event.button() != 0 || event.ctrl_key());
        if !wants_menu.get_value() {
            store.send(Event::Press(pad, Source::Pointer(event.pointer_id())));
        }
    };
    // A click that follows a pointer is no second press. Its `detail` cannot tell: some screen readers
    // send pointer events and then a click that looks bare.
    let lifted_at = StoredValue::new(None::<f64>);
    let click = move |event: MouseEvent| {
        let is_echo = lifted_at.write_value().take().is_some_and(|at| event.time_stamp() - at <= ECHO_MILLIS);
        if !is_echo && !event.ctrl_key() {
            store.send(Event::Press(pad, Source::Click));
        }
    };
    // Cancelling both ends of Enter or Space leaves the browser no click to make of them.
    let key_change = move |event: KeyboardEvent| {
        if keyboard::activates(&event) && !keyboard::is_for_browser(&event) {
            event.prevent_default();
            if event.type_() == "keydown" && !event.repeat() {
                store.send(Event::Press(pad, Source::Key(event.code())));
            }
        }
    };

    view! {
        <button
            class="pad"
            data-pad=pad.name()
            data-lit=move || state.get().is_lit.to_string()
            // Alternating from press to press restarts the animation.
            data-dip=move || {
                state.get().press.map_or("", |number| if number % 2 == 0 { "even" } else { "odd" })
            }
            data-place=move || state.get().place as usize
            data-due=move || state.get().is_due.to_string()
            data-point=move || state.get().is_pointed_at.to_string()
            aria-label=label
            aria-disabled=move || state.get().is_disabled.to_string()
            aria-keyshortcuts=key
            on:pointerdown=pointer_down
            on:pointerup=move |event| lifted_at.set_value(Some(event.time_stamp()))
            on:click=click
            on:keydown=key_change
            on:keyup=key_change
            // A mouse leaves the focus where it was, so that Enter still plays again.
            on:mousedown=|event| event.prevent_default()
            // A long touch opens no menu, even out of turn.
            on:contextmenu=move |event| {
                if !wants_menu.get_value() {
                    event.prevent_default();
                }
            }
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
                data-gamepad=move || gamepad.is_connected().then(|| GAMEPAD_ARROWS[state.get().place as usize])
            ></span>
        </button>
    }
}
