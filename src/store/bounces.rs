//! Drops the second activation of a button, a switch, a key or a gamepad's button that bounces.
//!
//! It does so for a player who has Ignore double taps on. The pads are left to the controller, which knows
//! whose turn it is in a Party.

use leptos::prelude::*;
use simon_core::controller::{Source, is_bounce};
use simon_core::game::Moment;
use web_sys::{Element, Event, PointerEvent};

use super::game::GameStore;
use crate::browser::page::{self, listen};
use crate::browser::taps::Spot;

/// What a click can work. A click on a label counts when the browser passes it on to the label's input, and a
/// click on the dialog itself is one on its backdrop.
const CONTROLS: &str = "button, summary, [type=checkbox], [type=radio], [type=file]";

/// Otherwise a player whose taps bounce could never switch it on.
const ALWAYS_STEADY: &str = "[name=ignore-double-taps]";

#[derive(Clone, Copy)]
pub(super) struct Bounces {
    /// The key or gamepad button that came up last, and when.
    last_release: StoredValue<Option<(Source, Moment)>>,
    /// Where and when a finger or the mouse came down, until the click that follows.
    pointer_down: StoredValue<Option<(Spot, Moment)>>,
    last_click: StoredValue<Option<Click>, LocalStorage>,
    store: GameStore,
}

struct Click {
    control: Element,
    /// `None` for a click from a key or a screen reader.
    spot: Option<Spot>,
    released: Moment,
}

impl Bounces {
    /// Listeners for clicks that are added after this call never hear a bounce.
    pub fn listen(store: GameStore) -> Self {
        let bounces = Self {
            last_release: StoredValue::new(None),
            pointer_down: StoredValue::new(None),
            last_click: StoredValue::new_local(None),
            store,
        };
        listen("pointerdown", move |event: &PointerEvent| {
            bounces.pointer_down.set_value(Some((Spot::of(event), moment_of(event))));
        });
        listen("pointercancel", move |_: &Event| bounces.pointer_down.set_value(None));
        listen("click", move |click: &Event| {
            if bounces.drops_click(click) {
                click.prevent_default();
                click.stop_immediate_propagation();
            }
        });
        bounces
    }

    /// Notes that a key or a gamepad's button has come up.
    pub fn note_release(self, source: Source, released: Moment) {
        self.last_release.set_value(Some((source, released)));
    }

    /// Whether to ignore this press of a key or a gamepad's button, whatever has the focus by now.
    pub fn drops_press(self, source: &Source, pressed: Moment) -> bool {
        let Some((last, released)) = self.last_release.get_value() else { return false };
        last == *source && is_bounce(released, pressed) && self.is_switched_on()
    }

    /// Notes a click, and returns whether to ignore it. A second tap on the same spot is a bounce even if the
    /// first has put another control there, as opening a dialog does.
    fn drops_click(self, click: &Event) -> bool {
        let Some(control) = clicked_control(click) else { return false };
        let released = moment_of(click);
        let (spot, pressed) = match self.pointer_down.write_value().take() {
            Some((spot, pressed)) => (Some(spot), pressed),
            None => (None, released),
        };
        let this_click = Click { control: control.clone(), spot, released };
        let Some(previous) = self.last_click.write_value().replace(this_click) else { return false };

        let is_same_control = previous.control == control;
        let is_same_spot = previous.spot.zip(spot).is_some_and(|(first, second)| first.is_near(second));
        if !is_bounce(previous.released, pressed) || control.has_attribute("data-pad") {
            return false;
        }
        if is_same_control && page::matches(&control, ALWAYS_STEADY) {
            return true;
        }
        (is_same_control || is_same_spot) && self.is_switched_on()
    }

    fn is_switched_on(self) -> bool {
        self.store.read(|state| state.player().ignores_double_taps)
    }
}

/// When the event happened. Its handler may run much later, if the press before it kept the page busy.
pub(super) fn moment_of(event: &Event) -> Moment {
    Moment(event.time_stamp() as i64)
}

fn clicked_control(click: &Event) -> Option<Element> {
    let target = page::target(click)?;
    if target.local_name() == "dialog" {
        return Some(target);
    }
    page::closest(click, CONTROLS)
}
