//! The three timer effects. Each owns one `Timeout`, which its next run drops and so cancels.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use simon_core::game::{Deadlines, Moment};

use super::game::GameStore;
use crate::browser::clock;

pub fn schedule(store: GameStore) {
    watch(store, |deadlines| deadlines.flash);
    watch(store, |deadlines| deadlines.countdown);
    watch(store, |deadlines| deadlines.inactivity);
}

/// Tells the store when the deadline that `pick` chooses has come. There is no timer while that is `None`.
fn watch(store: GameStore, pick: fn(Deadlines) -> Option<Moment>) {
    let deadline = Memo::new(move |_| pick(store.deadlines.get()));
    // Leptos keeps what an effect returns until its next run.
    Effect::new(move |_| {
        let due = deadline.get()?;
        let delay = (due.0 as f64 - clock::page_millis()).round();
        Some(Timeout::new(delay as u32, move || store.reach(due)))
    });
}
