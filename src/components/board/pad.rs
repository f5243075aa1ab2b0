//! One pad. However it is pressed, that is one press.

use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

use crate::browser::keyboard;
use crate::components::words;
use crate::game::{self, Place, Stage};
use crate::store::{Controls, GAMEPAD_HINTS, GameStore, Saves, Source};

/// A browser makes a click of a pointer's lifting within this long.
const ECHO_MILLIS: f64 = 500.0;

#[derive(Clone, Copy, PartialEq)]
struct Face {
    lit: bool,
    /// Alternates from press to press, which restarts the dip.
    dip: &'static str,
    place: Place,
    name: &'static str,
    moves: bool,
    out: bool,
    off: bool,
}

#[component]
pub fn Pad(pad: game::Pad) -> impl IntoView {
    let (game, saves, controls) = (GameStore::here(), Saves::here(), Controls::here());
    let face = Memo::new(move |_| {
        game.shown(|shown| {
            let view = &shown.view;
            let press = view.press.filter(|press| press.pad == pad);
            Face {
                lit: view.lit.contains(pad),
                dip: press.map_or("", |press| if press.number % 2 == 0 { "even" } else { "odd" }),
                place: view.layout.place_of(pad),
                name: words::pad_name(pad, &shown.rules),
                moves: shown.rules.pads_move,
                out: !view.in_play.contains(pad),
                off: view.stage == Stage::Off,
            }
        })
    });
    let place = move || face.get().place as usize;
    let label = move || match face.get() {
        Face { name, out: true, .. } => format!("{name}, out"),
        Face { name, moves: true, place, .. } => format!("{name}, {}", place.title()),
        Face { name, .. } => name.to_owned(),
    };
    let key = move || match saves.settings(|settings| settings.keys_on) {
        true => controls.key_legend(Place::ALL[place()]),
        false => String::new(),
    };
    let gamepad_hint = move || if controls.has_gamepad() { GAMEPAD_HINTS[place()] } else { "" }.to_owned();

    let pointer_down = move |event: PointerEvent| {
        if event.button() == 0 && !event.ctrl_key() {
            game.press(pad, Source::Pointer(event.pointer_id()));
        }
    };
    // A click that follows a pointer is no second press. Its `detail` cannot tell: some screen readers
    // send pointer events and then a click that looks bare.
    let lifted_at = StoredValue::new(f64::MIN);
    let click = move |event: MouseEvent| {
        let lifted = std::mem::replace(&mut *lifted_at.write_value(), f64::MIN);
        if event.time_stamp() - lifted > ECHO_MILLIS && !event.ctrl_key() {
            game.press(pad, Source::Click);
        }
    };
    // Cancelling both ends of Enter or Space leaves the browser no click to make of them.
    let key_change = move |event: KeyboardEvent| {
        if keyboard::activates(&event) && !keyboard::is_for_browser(&event) {
            event.prevent_default();
            if event.type_() == "keydown" && !event.repeat() {
                game.press(pad, Source::Key(event.code()));
            }
        }
    };
    // A mouse leaves the focus where it was, so that Enter still plays again; a long touch opens no menu.
    let suppress = |event: MouseEvent| event.prevent_default();

    view! {
        <button
            class="pad"
            data-pad=pad.name()
            data-lit=move || face.get().lit.to_string()
            data-dip=move || face.get().dip.to_owned()
            data-place=move || place().to_string()
            aria-label=label
            aria-disabled=move || (face.get().out || face.get().off).to_string()
            aria-keyshortcuts=key
            on:pointerdown=pointer_down
            on:pointerup=move |event| lifted_at.set_value(event.time_stamp())
            on:click=click
            on:keydown=key_change
            on:keyup=key_change
            on:mousedown=suppress
            on:contextmenu=move |event| {
                if !face.get_untracked().dip.is_empty() {
                    suppress(event);
                }
            }
        >
            <span class="lens"></span>
            <span class="marks" data-key=key data-gamepad=gamepad_hint></span>
        </button>
    }
}
