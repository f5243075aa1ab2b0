//! Keeps the board true to storage when another tab, an import or an erasure changes it.

use super::notices::Notice;
use super::result::Origin;
use super::session::{Session, SessionState};
use super::state::State;
use super::{opening, players};
use crate::records::{ImportError, Imported, Key, NextGame, PlayerId};
use crate::text::modes::placeholder;

/// How the latest import or erasure went. It lasts until another dialog opens.
#[derive(Clone, Debug, PartialEq)]
pub enum DataStatus {
    Importing,
    Imported(Result<Imported, ImportError>),
    Erased,
}

pub(crate) fn reload(state: &mut State) {
    state.archive.load();
    follow_storage(state);
}

/// Another tab changed `keys`.
pub(crate) fn refresh(state: &mut State, keys: Vec<Key>) {
    keys.into_iter().for_each(|key| state.archive.refresh(key));
    // Players arrive one key at a time, so one who seems to be gone may only be still to come.
    if state.player().id() != state.player {
        state.archive.load();
    }
    follow_storage(state);
}

pub(crate) fn import(state: &mut State, text: &str) {
    // The file is compared with what is stored now, which this tab may not have heard of yet.
    reload(state);
    let keeps_link = players::shows_unplayed_link(state);
    let report = state.archive.import(text, placeholder);
    drop_overtaken_game(state);
    match &report {
        Ok(report) if report.is_whole => {
            let player = state.archive.history().player(state.archive.settings().player).id();
            players::hand_over(state, player, keeps_link);
        }
        // The file may hold an unfinished game of this mode, or a copy of this one that got further.
        Ok(_) if state.session.is_empty() => opening::reopen(state),
        _ => {}
    }
    state.data_status = Some(DataStatus::Imported(report));
}

pub(crate) fn remove_player(state: &mut State, id: PlayerId) {
    state.archive.remove_player(id);
    follow_storage(state);
}

pub(crate) fn erase(state: &mut State) {
    state.archive.erase();
    state.session = Session::waiting(state.session.console.variant(), NextGame::Fresh, state.now.moment);
    state.player = PlayerId::FIRST;
    state.notices.clear();
    state.data_status = Some(DataStatus::Erased);
}

/// Clears the board, without saving, if the stored copy of its game has moved on or gone.
pub(crate) fn drop_overtaken_game(state: &mut State) {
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

/// If this tab's player has been removed, the first in the list takes over.
fn follow_storage(state: &mut State) {
    drop_overtaken_game(state);
    let (history, player) = (state.archive.history(), state.player().id());
    let owner = state.session.slot().and_then(|slot| history.owner(history.summary(slot.meta.id)?));
    if player != state.player || owner.is_some_and(|owner| owner.id() != player) {
        players::hand_over(state, player, *state.session.next() != NextGame::Fresh);
    }
}
