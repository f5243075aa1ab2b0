//! Saves the game on the board as it goes, takes up an unfinished one, and gives way to another tab.

use leptos::prelude::*;
use web_sys::Event;

use super::game::{GameStore, State};
use super::keep;
use crate::browser::{page, storage};
use crate::game::{Prompt, Variant};
use crate::history::{Key, Run, Summary, Ticket, Trouble, tidy_name};

/// A live game's place in storage.
pub struct Sitting {
    pub ticket: Ticket,
    /// Where the game stood when it was last saved or read: its number of inputs, and its prompt.
    progress: Option<(usize, Prompt)>,
    /// As last saved or read.
    run: Option<Run>,
    /// This tab has written it. Until then it may be another tab's.
    ours: bool,
}

impl Sitting {
    pub fn new(ticket: Ticket) -> Self {
        Self { ticket, progress: None, run: None, ours: false }
    }
}

impl State {
    /// The live game that has no outcome yet, on the board or set aside.
    fn unfinished(&self) -> Option<&Sitting> {
        let (console, sitting) = match &self.aside {
            Some((console, sitting)) => (console, sitting),
            None => (&self.console, self.sitting.as_ref()?),
        };
        console.game()?.outcome().is_none().then_some(sitting)
    }
}

impl GameStore {
    /// A discarded tab gets no warning, so this writes whenever the game has moved on.
    pub(super) fn save(self) {
        let prompt = self.shown.read_untracked().view.prompt;
        let state = &mut *self.state.write_value();
        let (Some(sitting), Some(game), Some(record)) =
            (&mut state.sitting, state.console.game(), state.console.record())
        else {
            return;
        };
        let progress = Some((record.inputs.len(), prompt));
        if sitting.progress == progress {
            return;
        }
        (sitting.progress, sitting.ours) = (progress, true);

        let (id, summary) = (sitting.ticket.id, Summary::of(game, record.variant, &sitting.ticket));
        self.saves.write(|archive, shelf| match game.outcome() {
            None => archive
                .save_run(shelf, sitting.run.insert(Run::new(summary, record, &sitting.ticket)).clone()),
            // Quit in its first countdown, it was never a game.
            Some(_) if game.sequence().is_empty() => {
                archive.drop_run(shelf, id);
                Ok(())
            }
            Some(_) => archive.finish(shelf, id, summary, record),
        });
    }

    /// Ends this tab's game with the score so far. One that was only taken up is left for later.
    pub(super) fn leave_game(self) {
        self.change(State::end_replay);
        if self.has_game_to_end() {
            self.quit();
        }
    }

    pub fn has_game_to_end(self) -> bool {
        let state = self.state.read_value();
        state.unfinished().is_some_and(|sitting| sitting.ours)
    }

    /// Puts the latest unfinished game of `variant` on the board, paused.
    pub(super) fn take_up(self, variant: Variant) {
        let fits = |run: &&Run| run.summary.mode.with_strict(false) == variant.with_strict(false);
        let run =
            self.saves.archive.read_untracked().runs().iter().filter(fits).max_by_key(|run| run.id).cloned();
        let Some((record, ticket)) = run.as_ref().and_then(Run::reopen) else { return };
        let mut restored = true;
        self.change(|state| {
            restored = state.console.restore(record).is_ok();
            let progress =
                state.console.record().map(|record| (record.inputs.len(), state.console.view().prompt));
            state.sitting = restored.then_some(Sitting { ticket, progress, run, ours: false });
        });
        self.notices.report(if restored { Ok(()) } else { Err(Trouble::Damaged) });
    }

    /// Sets the player's name for the games to come, and for one under way. A finished game may be
    /// somebody else's, so it takes the name only if asked to `sign_result`.
    pub fn rename(self, typed: &str, sign_result: bool) {
        let name = tidy_name(typed);
        self.saves.change_settings(|settings| settings.name.clone_from(&name));
        let signs = sign_result || self.result.read_untracked().is_none();
        self.change(|state| {
            if let Some(sitting) =
                state.sitting.as_mut().filter(|sitting| signs && sitting.ticket.players.len() == 1)
            {
                (sitting.ticket.players, sitting.progress) = (vec![name], None);
            }
        });
    }

    pub fn erase_everything(self) {
        self.clear_board();
        self.saves.erase();
    }

    pub(super) fn follow_storage(self) {
        let reread = move |key| {
            self.saves.reread(key);
            self.give_way();
        };
        keep(vec![
            storage::on_change(move |key| match key {
                Some(key) => Key::parse(&key).into_iter().for_each(|key| reread(Some(key))),
                None => reread(None),
            }),
            // A page in the back-forward cache hears no storage events.
            page::listen("pageshow", move |event: &Event| {
                if page::was_restored(event) {
                    reread(None);
                }
            }),
        ]);
    }

    /// Lets go of the game on the board if another tab has moved it on.
    fn give_way(self) {
        let overtaken = {
            let (state, archive) = (self.state.read_value(), self.saves.archive.read_untracked());
            state.unfinished().and_then(|sitting| {
                let id = sitting.ticket.id;
                let moved =
                    archive.runs().iter().any(|run| run.id == id && Some(run) != sitting.run.as_ref());
                (moved || archive.entry(id).is_some()).then_some(sitting.ours)
            })
        };
        if let Some(was_ours) = overtaken {
            self.clear_board();
            if was_ours {
                self.notices.say(vec!["That game has been taken up in another tab.".into()]);
            }
        }
    }

    /// Saves nothing.
    fn clear_board(self) {
        self.change(|state| {
            (state.sitting, state.aside) = (None, None);
            state.console.open(state.console.variant());
        });
    }
}
