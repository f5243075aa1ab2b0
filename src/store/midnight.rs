//! Counts the minutes to the next Daily, and so notices the date change on a page that is left open.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use simon_core::controller::Event;

use super::game::GameStore;
use crate::browser::clock;

const MINUTE_MILLIS: u64 = 60_000;

/// The minutes until midnight.
#[derive(Clone, Copy)]
pub struct Midnight(pub ReadSignal<u32>);

impl Midnight {
    /// Counts down once a minute, but only while the screen shows something that will change at midnight.
    pub(super) fn watch(store: GameStore) -> Self {
        let (minutes, set_minutes) = signal(clock::minutes_to_midnight());
        // Returning the timeout keeps it until the effect runs again, which the new minute makes it do.
        Effect::new(move |_| {
            if minutes.get() != clock::minutes_to_midnight() {
                set_minutes.set(clock::minutes_to_midnight());
            }
            if !store.app.read().shows_date {
                return None;
            }
            let until_next_minute = MINUTE_MILLIS - clock::unix_millis() % MINUTE_MILLIS;
            Some(Timeout::new(until_next_minute as u32, move || {
                store.send(Event::Tick);
                set_minutes.set(clock::minutes_to_midnight());
            }))
        });
        Self(minutes)
    }
}
