//! Replays. The player's own game, or its result, is set aside for one and comes back after it.

use leptos::prelude::*;

use super::game::{GameStore, State};
use crate::browser::storage::LocalStorage;
use crate::game::{Input, Record};
use crate::history::{Archive, GameId, Link, Offer};

impl GameStore {
    pub fn watch(self, record: Record) {
        self.change(|state| {
            state.end_replay();
            state.console.apply(Input::Pause);
        });
        self.change(|state| {
            let worth_keeping =
                state.console.view().stage.under_way() || state.console.record() == Some(&record);
            state.aside = state
                .sitting
                .take()
                .filter(|_| worth_keeping)
                .map(|sitting| (state.console.clone(), sitting));
            state.console.watch(record);
        });
    }

    pub fn watch_stored(self, id: GameId) {
        match Link::replay(&Archive::replay(&LocalStorage::open(), id).unwrap_or_default()) {
            Ok(record) => self.watch(record),
            Err(problem) => return self.notices.say(vec![problem]),
        }
        if self.state.read_value().aside.is_none() {
            self.change(|state| state.offer = Offer::Fresh);
            self.write_address();
        }
    }
}

impl State {
    /// Brings back whatever was set aside.
    pub(super) fn end_replay(&mut self) {
        if let Some((mut console, sitting)) = self.aside.take() {
            console.advance(self.console.now());
            (self.console, self.sitting) = (console, Some(sitting));
        }
    }
}
