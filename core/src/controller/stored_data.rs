//! Keeps the board true to storage when another tab, an import or an erasure changes it.

use super::board::Board;
use super::notices::Notice;
use super::opening;
use super::state::State;
use crate::records::{ImportError, Imported, Key, NextGame, PlayerId};

/// Another tab changed `key`, or with `None` any number of keys.
pub(super) fn refresh(state: &mut State, key: Option<Key>) {
    match key {
        Some(key) => state.archive.refresh(key),
        None => state.archive.load(),
    }
    // Players arrive one key at a time, so one who seems to be gone may only be still to come.
    if state.player().id() != state.player {
        state.archive.load();
    }
    follow_storage(state);
}

pub(super) fn import(state: &mut State, bytes: &[u8]) -> Result<Imported, ImportError> {
    // The file is compared with what is stored now, which this tab may not have heard of yet.
    state.archive.load();
    let report = state.archive.import(bytes);
    drop_overtaken_game(state);
    // The file may hold an unfinished game of this mode, or a copy of this one that got further.
    if update_player(state) || (report.is_ok() && state.board.is_empty()) {
        opening::reopen(state);
    }
    report
}

pub(super) fn remove_player(state: &mut State, id: PlayerId) {
    state.archive.remove_player(id);
    follow_storage(state);
}

pub(super) fn erase(state: &mut State) {
    state.archive.erase();
    state.board = Board::new(state.board.console.variant(), NextGame::Fresh, state.now.moment);
    state.player = PlayerId::FIRST;
    state.notices.clear();
}

/// Clears the board, without saving, if the stored copy of its game has moved on or gone.
pub(super) fn drop_overtaken_game(state: &mut State) {
    let history = state.archive.history();
    let Some(slot) = state.board.slot.take_if(|slot| slot.is_overtaken(history)) else { return };
    let was_erased = history.unfinished(slot.meta.id).is_none() && history.entry(slot.meta.id).is_none();
    state.board = Board::new(state.board.console.variant(), NextGame::Fresh, state.now.moment);
    state.notices.replace((slot.was_played_here && !was_erased).then_some(Notice::MovedToOtherTab));
}

fn follow_storage(state: &mut State) {
    drop_overtaken_game(state);
    if update_player(state) {
        opening::reopen(state);
    }
}

/// If this tab's player has been removed, the first in the list takes over. Returns whether the board
/// now belongs to somebody else.
fn update_player(state: &mut State) -> bool {
    let owner = state.board.slot.as_ref().map(|slot| state.archive.history().player(slot.meta.player).id());
    let (before, player) = (state.player, state.player().id());
    state.player = player;
    player != before || owner.is_some_and(|owner| owner != player)
}
