//! Counts the minutes to the next Daily, and so notices the date change on a page that is left open.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use simon_core::controller::Event;
use simon_core::game::Mode;

use super::game::GameStore;
use crate::browser::clock;

const MINUTE_MILLIS: u64 = 60_000;

/// The minutes until midnight.
#[derive(Clone, Copy)]
pub struct Midnight(pub Signal<u32>);

impl Midnight {
    pub(super) fn watch(game: GameStore) -> Self {
        let minutes = RwSignal::new(clock::minutes_to_midnight());
        let minute_passed = Trigger::new();
        // The timer runs only while the page shows something that depends on the date.
        let is_needed = Memo::new(move |_| {
            !game.is_under_way()
                && (game.variant.get().mode() == Mode::Daily || game.dailies.read().streak > 0)
        });
        Effect::new(move |_| {
            minute_passed.track();
            game.today.track();
            minutes.set(clock::minutes_to_midnight());
            let until_next_minute = MINUTE_MILLIS - clock::unix_millis() % MINUTE_MILLIS;
            is_needed.get().then(|| {
                Timeout::new(until_next_minute as u32, move || {
                    game.send(Event::Tick);
                    minute_passed.notify();
                })
            })
        });
        Self(minutes.into())
    }
}
