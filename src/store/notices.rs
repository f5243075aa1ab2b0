//! Messages about a link, storage or sound, which stay until they are dismissed.

use leptos::prelude::*;

use crate::history::Trouble;

#[derive(Clone, Copy)]
pub struct Notices(RwSignal<Board>);

#[derive(Default)]
struct Board {
    /// About storage: true for the whole visit.
    lasting: Vec<String>,
    /// About what is on the board now.
    passing: Vec<String>,
    told: Vec<Trouble>,
}

impl Notices {
    pub(super) fn new() -> Self {
        Self(RwSignal::default())
    }

    pub fn messages(self) -> Vec<String> {
        self.0.with(|board| board.lasting.iter().chain(&board.passing).cloned().collect())
    }

    pub fn dismiss(self) {
        self.0.update(|board| {
            board.lasting.clear();
            board.passing.clear();
        });
    }

    /// Replaces the last such messages.
    pub(super) fn say(self, messages: Vec<String>) {
        if messages != self.0.read_untracked().passing {
            self.0.update(|board| board.passing = messages);
        }
    }

    /// Each kind of trouble is told once a visit.
    pub(super) fn report(self, outcome: Result<(), Trouble>) {
        if let Some(trouble) = outcome.err().filter(|trouble| !self.0.read_untracked().told.contains(trouble))
        {
            self.0.update(|board| {
                board.told.push(trouble);
                board.lasting.push(trouble.message().into());
            });
        }
    }
}
