//! Keeps the browser's history in step with the board and the open dialog.
//!
//! An open dialog has a step of its own, so that Back closes it. If the board changed while the dialog
//! was open, that step becomes the step of the change. A drill has such a step too, which a dialog over
//! the drill shares.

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
    /// Shares the latest link of the duel with this `local_id`.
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
    /// Add a step at the same address, so that Back closes the dialog or leaves the drill.
    PushDialogStep,
    /// Take that step back.
    PopDialogStep,
}

/// Where the browser has gone.
pub(super) enum Destination {
    NewAddress(String),
    /// Another step with the same address.
    SameAddress,
}

#[derive(Default)]
pub(crate) struct Navigation {
    pub dialog: Option<Dialog>,
    /// The browser is on the extra step of a dialog or a drill.
    has_dialog_step: bool,
    /// The fragment in the address bar, which may be empty or untidy.
    in_bar: String,
    /// The board's own, tidy fragment, as it was when the address bar was last brought up to date.
    of_board: String,
    /// The address bar has to be written even if the board stays the same.
    is_rewrite_due: bool,
}

impl Navigation {
    /// For a page that has just loaded with `fragment` in its address.
    pub fn at(fragment: &str) -> Self {
        Self { in_bar: fragment.to_owned(), ..Self::default() }
    }

    /// Opens or closes a dialog, and then returns `None`. Closing Share that was opened from Scores goes back
    /// to Scores.
    ///
    /// When the browser has moved to another step of its history, any dialog closes, and this returns where
    /// the browser now is. If the address is the same and a dialog was open, Back has only closed that
    /// dialog, and it returns `None`.
    pub(super) fn handle(&mut self, event: NavigationEvent) -> Option<Destination> {
        match (event, self.dialog) {
            (NavigationEvent::OpenDialog(dialog), _) => self.dialog = Some(dialog),
            (NavigationEvent::CloseDialog, Some(Dialog::Share(_))) => self.dialog = Some(Dialog::Scores),
            (NavigationEvent::CloseDialog, _) => self.dialog = None,
            (NavigationEvent::AddressChanged(fragment), dialog) => {
                self.dialog = None;
                self.has_dialog_step = false;
                if fragment != self.in_bar {
                    self.in_bar.clone_from(&fragment);
                    return Some(Destination::NewAddress(fragment));
                }
                return dialog.is_none().then_some(Destination::SameAddress);
            }
        }
        None
    }

    /// Takes the address in the bar, however it is spelt, as standing for the board whose own fragment is
    /// `of_board`. [`Self::sync`] then leaves the address alone until the board changes.
    pub fn accept(&mut self, of_board: String) {
        self.of_board = of_board;
    }

    /// Returns the changes that bring the history up to date. `of_board` is the board's fragment now, such as
    /// `#mode=goal`. If the player chose it (`is_choice`), a new fragment is a step that Back undoes.
    pub fn sync(&mut self, of_board: String, is_choice: bool, is_drill: bool) -> Vec<HistoryChange> {
        let needs_extra_step = self.dialog.is_some() || is_drill;
        let had_extra_step = std::mem::replace(&mut self.has_dialog_step, needs_extra_step);
        let has_moved = of_board != self.of_board;
        let must_write = std::mem::take(&mut self.is_rewrite_due) || has_moved;
        let replace = |fragment: &str| HistoryChange::Replace(fragment.to_owned());
        // An empty fragment means "the last mode played", which may be about to change. So before a step
        // is added, the one that it follows gets its full address.
        let changes = match (had_extra_step, needs_extra_step) {
            // A dialog opens, stays open, or closes over the same board.
            (false, true) => vec![replace(&of_board), HistoryChange::PushDialogStep],
            (true, true) => return Vec::new(),
            (true, false) if !must_write => return vec![HistoryChange::PopDialogStep],
            // There is no dialog, or the step of the one that closes is reused.
            (false, false) if !must_write => return Vec::new(),
            (false, false) if is_choice && has_moved => {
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
