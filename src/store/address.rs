//! Carries out the controller's commands for the browser's history.

use leptos::prelude::*;
use simon_core::controller::HistoryChange;

use crate::browser::{clock, history};

/// If a link is followed while the app is going back, the step back can still arrive for this long.
const LATE_BACK_MILLIS: f64 = 300.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Address {
    /// Going back takes a moment, and until it is done any other change would be made to the wrong step.
    going_back: StoredValue<Option<GoingBack>>,
    overtaken: StoredValue<Option<Overtaken>>,
}

struct GoingBack {
    to: String,
    waiting: Vec<HistoryChange>,
}

/// A link that was followed while the app was going back. The step back may still come, and undo it.
struct Overtaken {
    to: String,
    link: String,
    at: f64,
}

impl Address {
    pub fn change(self, change: HistoryChange) {
        let mut going_back = self.going_back.write_value();
        match (&mut *going_back, change) {
            (Some(going_back), change) => going_back.waiting.push(change),
            (None, HistoryChange::Push(fragment)) => history::push(&fragment),
            (None, HistoryChange::Replace(fragment)) => history::replace(&fragment),
            (None, HistoryChange::PushDialogStep) => history::push_dialog_step(),
            (None, HistoryChange::PopDialogStep) => {
                let to = history::fragment();
                *going_back = history::pop_dialog_step().then_some(GoingBack { to, waiting: Vec::new() });
            }
        }
    }

    /// Call on `popstate`. Returns the new fragment, unless it was the app itself that went back.
    pub fn arrive(self) -> Option<String> {
        let fragment = history::fragment();
        let now = clock::page_millis();
        let overtaken = self.overtaken.write_value().take();
        if let Some(late) = overtaken.filter(|it| it.to == fragment && now - it.at < LATE_BACK_MILLIS) {
            history::push(&late.link);
            return None;
        }
        let going_back = self.going_back.write_value().take();
        match going_back {
            Some(GoingBack { to, waiting }) if to == fragment => {
                waiting.into_iter().for_each(|change| self.change(change));
                return None;
            }
            Some(GoingBack { to, .. }) => {
                self.overtaken.set_value(Some(Overtaken { to, link: fragment.clone(), at: now }));
            }
            None => {}
        }
        Some(fragment)
    }
}
