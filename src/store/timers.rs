//! The three timer effects. Each owns one `Timeout`, which the next run drops and so cancels.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::effect;
use super::game::GameStore;
use crate::browser::clock;
use crate::game::{Deadlines, Moment};

pub fn schedule(store: GameStore) {
    watch(store, |deadlines| deadlines.flash);
    watch(store, |deadlines| deadlines.countdown);
    watch(store, |deadlines| deadlines.inactivity);
}

fn watch(store: GameStore, pick: fn(Deadlines) -> Option<Moment>) {
    let deadline = Memo::new(move |_| store.view(|view| pick(view.deadlines)));
    let mut timeout = None;
    effect(move || {
        timeout.take();
        if let Some(due) = deadline.get() {
            let delay = (due.0 as f64 - clock::page_millis()).round();
            timeout = Some(Timeout::new(delay as u32, move || store.reach(due)));
        }
    });
}
