//! Keeps the board and the address bar in step.

use leptos::prelude::*;
use web_sys::Event;

use super::game::GameStore;
use super::keep;
use crate::browser::{location, page};
use crate::game::{Moment, Stage, Variant};
use crate::history::{Link, Offer};

impl GameStore {
    /// Picks a mode, as a step that Back undoes.
    pub fn choose(self, variant: Variant) {
        let before = self.variant.get_untracked();
        if variant == before {
            return;
        }
        // An empty fragment means "the last mode played", which is about to change.
        self.write_address();
        location::push(&Link::fragment(variant, &Offer::Fresh));
        let stays_on = variant.mode().key == before.mode().key && self.stage.get_untracked() != Stage::Off;
        self.open(Link { variant: Some(variant), ..Link::default() });
        if stays_on && self.stage.get_untracked() == Stage::Off {
            self.toggle_power();
        }
        self.saves.change_settings(|settings| settings.mode = variant);
    }

    pub(super) fn follow_address(self) {
        let open_address = move || self.open(Link::parse(&location::fragment()));
        keep(vec![page::listen("hashchange", move |_: &Event| open_address())]);
        open_address();
        if let Some(pressed) = page::early_start() {
            let problems = Link::parse(&location::fragment()).problems;
            self.start_from(Moment(pressed as i64));
            // Starting clears them, and nobody has seen them yet.
            self.notices.say(problems);
        }
    }

    pub(super) fn write_address(self) {
        let state = self.state.read_value();
        location::replace(&Link::fragment(state.console.variant(), &state.offer));
    }

    fn open(self, link: Link) {
        self.leave_game();
        self.notices.say(link.problems);
        let variant = link.variant.unwrap_or(self.saves.settings.read_untracked().mode);
        let (fresh, replay) = (link.offer == Offer::Fresh, matches!(link.offer, Offer::Replay(_)));
        self.change(|state| {
            (state.sitting, state.offer) = (None, link.offer);
            state.console.open(variant);
            // START plays a replay, so it must not be behind a power switch.
            if replay {
                state.console.set_power(true);
            }
        });
        if fresh {
            self.take_up(variant);
        }
        // The game taken up may have had Strict switched.
        if self.variant.get_untracked() != variant {
            self.write_address();
        }
    }
}
