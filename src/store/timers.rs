//! The three timer effects. Each owns one `Timeout`, which its next run drops and so cancels.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use simon_core::game::{Deadlines, Moment};

use super::game::GameStore;
use crate::browser::clock;

pub fn schedule(game: GameStore) {
    watch(game, |deadlines| deadlines.flash);
    watch(game, |deadlines| deadlines.countdown);
    watch(game, |deadlines| deadlines.inactivity);
}

fn watch(game: GameStore, pick: fn(Deadlines) -> Option<Moment>) {
    let deadline = Memo::new(move |_| pick(game.deadlines.get()));
    Effect::new(move |_| {
        let due = deadline.get()?;
        let delay = (due.0 as f64 - clock::page_millis()).round();
        Some(Timeout::new(delay as u32, move || game.reach(due)))
    });
}
