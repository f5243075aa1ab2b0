//! Keeps the browser's history in step with the board and the open dialog.
//!
//! An open dialog has a step of its own, so that Back closes it. If the board changed while the dialog
//! was open, that step becomes the step of the change.

use super::event::{Dialog, HistoryChange};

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
    /// The browser is at `fragment` now. Returns whether that is a new address.
    pub fn arrive(&mut self, fragment: &str) -> bool {
        self.dialog = None;
        self.has_dialog_step = false;
        std::mem::replace(&mut self.in_bar, fragment.to_owned()) != fragment
    }

    /// Notes that the board with this fragment is what the address opened, so the address need not change.
    pub fn accept(&mut self, of_board: String) {
        self.of_board = of_board;
    }

    /// Brings the history up to date. `is_step` makes a change of the board a step that Back undoes.
    pub fn sync(&mut self, of_board: String, is_step: bool) -> Vec<HistoryChange> {
        let is_open = self.dialog.is_some();
        let was_open = std::mem::replace(&mut self.has_dialog_step, is_open);
        let has_changed = std::mem::take(&mut self.is_rewrite_due) || of_board != self.of_board;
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
