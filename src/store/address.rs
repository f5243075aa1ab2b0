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

/// The app has called `history.back()` to take away a closed dialog's step, and `popstate` has yet to come.
struct GoingBack {
    /// The fragment at which it will arrive.
    to: String,
    /// The changes that were asked for meanwhile.
    waiting: Vec<HistoryChange>,
}

/// A link that was followed while the app was going back. The step back may still come, and undo it.
struct Overtaken {
    /// The fragment to which the app was going back.
    to: String,
    /// The link's fragment.
    link: String,
    /// When the link was followed, in milliseconds on the page's clock.
    at: f64,
}

impl Address {
    /// Makes the change now, or once the app has finished going back.
    pub fn change(self, change: HistoryChange) {
        let mut going_back = self.going_back.write_value();
        if let Some(going_back) = &mut *going_back {
            going_back.waiting.push(change);
            return;
        }
        match change {
            HistoryChange::Push(fragment) => history::push(&fragment),
            HistoryChange::Replace(fragment) => history::replace(&fragment),
            HistoryChange::PushDialogStep => history::push_dialog_step(),
            HistoryChange::PopDialogStep => {
                let to = history::fragment();
                *going_back = history::pop_dialog_step().then_some(GoingBack { to, waiting: Vec::new() });
            }
        }
    }

    /// Call on `popstate`. Returns the new fragment, unless it was the app itself that went back.
    pub fn arrive(self) -> Option<String> {
        let fragment = history::fragment();
        let now = clock::page_millis();
        // A late step back has undone the link that the player followed, so the link is put back.
        let overtaken = self.overtaken.write_value().take();
        if let Some(late) = overtaken.filter(|it| it.to == fragment && now - it.at < LATE_BACK_MILLIS) {
            history::push(&late.link);
            return None;
        }
        let going_back = self.going_back.write_value().take();
        match going_back {
            // The app's own step back has arrived.
            Some(GoingBack { to, waiting }) if to == fragment => {
                waiting.into_iter().for_each(|change| self.change(change));
                return None;
            }
            // A link has arrived before it.
            Some(GoingBack { to, .. }) => {
                self.overtaken.set_value(Some(Overtaken { to, link: fragment.clone(), at: now }));
            }
            None => {}
        }
        Some(fragment)
    }
}
