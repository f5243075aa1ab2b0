//! One pad. However it is pressed, that is one press.

use leptos::prelude::*;
use simon_core::controller::{Event, Source};
use simon_core::game::{self, Stage};
use simon_core::text::{modes, t};
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

use crate::browser::keyboard;
use crate::store::{GameStore, Gamepad, Keyboard};

/// After `pointerup`, the browser sends its `click` within this many milliseconds.
const ECHO_MILLIS: f64 = 500.0;

#[component]
pub fn Pad(pad: game::Pad) -> impl IntoView {
    let game = expect_context::<GameStore>();
    let (keys, gamepad) = (expect_context::<Keyboard>(), expect_context::<Gamepad>());
    let place = move || game.layout.get().place_of(pad);
    let is_out = move || !game.in_play.get().contains(pad);
    let own_press = move || game.press.get().filter(|press| press.pad == pad);
    let label = move || {
        let name = modes::pad(pad, &game.rules.read());
        if is_out() {
            t!("board.pad_out", pad = name)
        } else if game.rules.read().pads_move {
            modes::list([name, modes::place(place())])
        } else {
            name
        }
    };

    let pointer_down = move |event: PointerEvent| {
        if event.button() == 0 && !event.ctrl_key() {
            game.send(Event::Press(pad, Source::Pointer(event.pointer_id())));
        }
    };
    // A click that follows a pointer is no second press. Its `detail` cannot tell: some screen readers
    // send pointer events and then a click that looks bare.
    let lifted_at = StoredValue::new(None::<f64>);
    let click = move |event: MouseEvent| {
        let is_echo = lifted_at.write_value().take().is_some_and(|at| event.time_stamp() - at <= ECHO_MILLIS);
        if !is_echo && !event.ctrl_key() {
            game.send(Event::Press(pad, Source::Click));
        }
    };
    // Cancelling both ends of Enter or Space leaves the browser no click to make of them.
    let key_change = move |event: KeyboardEvent| {
        if keyboard::activates(&event) && !keyboard::is_for_browser(&event) {
            event.prevent_default();
            if event.type_() == "keydown" && !event.repeat() {
                game.send(Event::Press(pad, Source::Key(event.code())));
            }
        }
    };

    view! {
        <button
            class="pad"
            data-pad=pad.name()
            data-lit=move || game.lit.get().contains(pad).to_string()
            // Alternating from press to press restarts the animation.
            data-dip=move || {
                own_press().map_or("", |press| if press.number % 2 == 0 { "even" } else { "odd" })
            }
            data-place=move || place() as usize
            data-due=move || (game.due.get() == Some(pad)).to_string()
            data-point=move || (game.pointed_at.get() == Some(pad)).to_string()
            aria-label=label
            aria-disabled=move || (is_out() || game.stage.get() == Stage::Off).to_string()
            aria-keyshortcuts=move || keys.hint(place())
            on:pointerdown=pointer_down
            on:pointerup=move |event| lifted_at.set_value(Some(event.time_stamp()))
            on:click=click
            on:keydown=key_change
            on:keyup=key_change
            // A mouse leaves the focus where it was, so that Enter still plays again.
            on:mousedown=|event| event.prevent_default()
            // A long touch opens no menu.
            on:contextmenu=move |event| {
                if own_press().is_some() {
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
                data-key=move || keys.hint(place())
                data-gamepad=move || gamepad.hint(place())
            ></span>
        </button>
    }
}
