//! Which dialog is open.

use leptos::prelude::*;

use super::game::GameStore;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Modes,
    Scores,
    Help,
    History,
    Settings,
    Share,
    Certificate,
}

#[derive(Clone, Copy)]
pub struct Sheets {
    open: RwSignal<Option<Sheet>>,
    game: GameStore,
}

impl Sheets {
    pub(super) fn new(game: GameStore) -> Self {
        Self { open: RwSignal::new(None), game }
    }

    pub fn current(self) -> Option<Sheet> {
        self.open.get()
    }

    pub fn open(self, sheet: Sheet) {
        self.game.pause();
        self.open.set(Some(sheet));
    }

    pub fn close(self) {
        self.open.set(None);
    }

    pub(super) fn any_open(self) -> bool {
        self.open.get_untracked().is_some()
    }
}
