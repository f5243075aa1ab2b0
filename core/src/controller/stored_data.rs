//! Keeps the board true to storage when another tab, an import or an erasure changes it.

use super::notices::Notice;
use super::opening;
use super::result::Origin;
use super::session::{Session, SessionState};
use super::state::State;
use crate::records::{ImportError, Imported, Key, NextGame, PlayerId};

/// How the latest import or erasure went. It lasts until another dialog opens.
#[derive(Clone, Debug, PartialEq)]
pub enum DataStatus {
    Importing,
    Imported(Result<Imported, ImportError>),
    Erased,
}

pub(super) fn reload(state: &mut State) {
    state.archive.load();
    follow_storage(state);
}

/// Another tab changed `key`.
pub(super) fn refresh(state: &mut State, key: Key) {
    state.archive.refresh(key);
    // Players arrive one key at a time, so one who seems to be gone may only be still to come.
    if state.player().id() != state.player {
        state.archive.load();
    }
    follow_storage(state);
}

pub(super) fn import(state: &mut State, bytes: &[u8]) {
    // The file is compared with what is stored now, which this tab may not have heard of yet.
    state.archive.load();
    let report = state.archive.import(bytes);
    drop_overtaken_game(state);
    // The file may hold an unfinished game of this mode, or a copy of this one that got further.
    if update_player(state) || (report.is_ok() && state.session.is_empty()) {
        opening::reopen(state);
    }
    state.data_status = Some(DataStatus::Imported(report));
}

pub(super) fn remove_player(state: &mut State, id: PlayerId) {
    state.archive.remove_player(id);
    follow_storage(state);
}

pub(super) fn erase(state: &mut State) {
    state.archive.erase();
    state.session = Session::waiting(state.session.console.variant(), NextGame::Fresh, state.now.moment);
    state.player = PlayerId::FIRST;
    state.notices.clear();
    state.data_status = Some(DataStatus::Erased);
}

/// Clears the board, without saving, if the stored copy of its game has moved on or gone.
pub(super) fn drop_overtaken_game(state: &mut State) {
    let history = state.archive.history();
    let is_stored = |id| history.unfinished(id).is_some() || history.entry(id).is_some();
    let has_moved = match &state.session.state {
        SessionState::Playing(slot, _) if slot.is_overtaken(history) => {
            slot.was_played_here && is_stored(slot.meta.id)
        }
        SessionState::Result(result, _) if history.unfinished(result.id).is_some() => {
            result.origin == Origin::JustPlayed
        }
        SessionState::Result(result, _) if result.origin == Origin::Stored && !is_stored(result.id) => false,
        _ => return,
    };
    state.session = Session::waiting(state.session.console.variant(), NextGame::Fresh, state.now.moment);
    state.notices.replace(has_moved.then_some(Notice::MovedToOtherTab));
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
    let owner = state.session.slot().map(|slot| state.archive.history().player(slot.meta.player).id());
    let (before, player) = (state.player, state.player().id());
    state.player = player;
    player != before || owner.is_some_and(|owner| owner != player)
}
