//! Carries out the controller's commands for the browser's history.

use leptos::prelude::*;

use crate::browser::history;
use crate::controller::Command;

/// Going back takes a moment, and until it is done any other change would be made to the wrong step.
#[derive(Clone, Copy, Default)]
pub(super) struct Address(StoredValue<Option<GoingBack>>);

struct GoingBack {
    to: String,
    waiting: Vec<Command>,
}

impl Address {
    pub fn carry_out(self, command: Command) {
        let mut going_back = self.0.write_value();
        match (&mut *going_back, command) {
            (Some(going_back), command) => going_back.waiting.push(command),
            (None, Command::PushAddress(fragment)) => history::push(&fragment),
            (None, Command::ReplaceAddress(fragment)) => history::replace(&fragment),
            (None, Command::PushDialogStep) => history::push_dialog_step(),
            (None, Command::PopDialogStep) if history::pop_dialog_step() => {
                *going_back = Some(GoingBack { to: history::fragment(), waiting: Vec::new() });
            }
            (None, _) => {}
        }
    }

    /// Call on `popstate`. Returns the new fragment, unless it was the app itself that went back.
    pub fn arrive(self) -> Option<String> {
        let fragment = history::fragment();
        let going_back = self.0.write_value().take();
        let Some(own) = going_back.filter(|going_back| going_back.to == fragment) else {
            return Some(fragment);
        };
        own.waiting.into_iter().for_each(|command| self.carry_out(command));
        None
    }
}
