//! Keeps the browser's history in step with the board and the open dialog.
//!
//! An open dialog has a step of its own, so that Back closes it. If the board changed while the dialog
//! was open, that step becomes the step of the change.

use crate::records::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NavigationEvent {
    OpenDialog(Dialog),
    CloseDialog,
    /// A link was followed, or Back or Forward pressed. Holds the new fragment.
    AddressChanged(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Modes,
    Scores,
    Help,
    Settings,
    Players,
    /// Shares a game from a row of Scores.
    Share(Id),
    ShareResult,
    /// Shares the latest link of the duel with this `uid`.
    ShareDuel(Id),
    Duels,
    /// Brings scores from another browser.
    PlayedBefore,
    /// The result's remaining actions.
    More,
}

/// A change to the browser's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryChange {
    /// Add a step with this fragment.
    Push(String),
    Replace(String),
    /// Add a step at the same address, so that Back closes the dialog.
    PushDialogStep,
    /// Take that step back.
    PopDialogStep,
}

/// Where the browser has gone.
pub(super) enum Arrival {
    NewAddress(String),
    /// Another step with the same address.
    SameAddress,
}

#[derive(Default)]
pub(crate) struct Navigation {
    pub dialog: Option<Dialog>,
    has_dialog_step: bool,
    /// The fragment in the address bar, which may be empty or untidy.
    in_bar: String,
    /// The board's own, tidy fragment, as it was when the address bar was last brought up to date.
    of_board: String,
    /// The address bar has to be written even if the board stays the same.
    is_rewrite_due: bool,
}

impl Navigation {
    pub fn at(fragment: &str) -> Self {
        Self { in_bar: fragment.to_owned(), ..Self::default() }
    }

    /// Returns where the browser has gone, unless the event only opened or closed a dialog.
    pub(super) fn handle(&mut self, event: NavigationEvent) -> Option<Arrival> {
        match (event, self.dialog) {
            (NavigationEvent::OpenDialog(dialog), _) => self.dialog = Some(dialog),
            (NavigationEvent::CloseDialog, Some(Dialog::Share(_))) => self.dialog = Some(Dialog::Scores),
            (NavigationEvent::CloseDialog, _) => self.dialog = None,
            (NavigationEvent::AddressChanged(fragment), dialog) => {
                (self.dialog, self.has_dialog_step) = (None, false);
                if fragment != self.in_bar {
                    self.in_bar.clone_from(&fragment);
                    return Some(Arrival::NewAddress(fragment));
                }
                return dialog.is_none().then_some(Arrival::SameAddress);
            }
        }
        None
    }

    /// Notes that the board with this fragment is what the address opened, so the address need not change.
    pub fn accept(&mut self, of_board: String) {
        self.of_board = of_board;
    }

    /// Whether the board has left the address that it had at the last [`Self::sync`].
    pub fn has_moved(&self, of_board: &str) -> bool {
        of_board != self.of_board
    }

    /// Brings the history up to date. `is_step` adds a step that Back undoes.
    pub fn sync(&mut self, of_board: String, is_step: bool) -> Vec<HistoryChange> {
        let is_open = self.dialog.is_some();
        let was_open = std::mem::replace(&mut self.has_dialog_step, is_open);
        let has_changed = std::mem::take(&mut self.is_rewrite_due) || is_step || self.has_moved(&of_board);
        let replace = |fragment: &str| HistoryChange::Replace(fragment.to_owned());
        // An empty fragment means "the last mode played", which may be about to change. So before a step
        // is added, the one that it follows gets its full address.
        let changes = match (was_open, is_open) {
            // A dialog opens, stays open, or closes over the same board.
            (false, true) => vec![replace(&of_board), HistoryChange::PushDialogStep],
            (true, true) => return Vec::new(),
            (true, false) if !has_changed => return vec![HistoryChange::PopDialogStep],
            // There is no dialog, or the step of the one that closes is reused.
            (false, false) if !has_changed => return Vec::new(),
            (false, false) if is_step => {
                vec![replace(&self.of_board), HistoryChange::Push(of_board.clone())]
            }
            (_, false) => vec![replace(&of_board)],
        };
        self.in_bar.clone_from(&of_board);
        self.of_board = of_board;
        changes
    }

    /// Makes the next [`Self::sync`] write the board's own fragment over an empty or untidy one.
    pub fn tidy_address(&mut self) {
        self.is_rewrite_due = self.in_bar != self.of_board;
    }
}
