//! Adding, naming, switching and merging players.

use super::opening;
use super::session::Session;
use super::state::State;
use crate::records::{Id, Name, NextGame, Player, PlayerError, PlayerId};
use crate::text::modes::placeholder;

/// How the names typed in the open dialog have fared.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Naming {
    /// Why a player was not added.
    pub new_player: Option<PlayerError>,
    /// Why the current player was not renamed.
    pub current_player: Option<PlayerError>,
    /// The current player's name before they began to type.
    old_name: Option<Name>,
}

/// The new player becomes the current one.
pub(crate) fn add(state: &mut State, typed: &str) {
    let added = match Name::fits(typed) {
        true => state.archive.add_player(Name::new(typed), placeholder),
        false => Err(PlayerError::NameTooLong),
    };
    match added {
        Ok(id) => switch(state, id),
        Err(error) => state.naming.new_player = Some(error),
    }
}

/// Called for each letter typed. While a name is refused, the player has their old one and not the last
/// half-typed one.
pub(crate) fn rename(state: &mut State, name: Name) {
    let mut player = state.player().clone();
    let checked = state.archive.history().check_name(&name, Some(player.id()));
    let old_name = state.naming.old_name.get_or_insert(player.name);
    player.name = if checked.is_ok() { name } else { old_name.clone() };
    state.naming.current_player = checked.err();
    change(state, player);
}

pub(crate) fn change(state: &mut State, player: Player) {
    let history = state.archive.history();
    if history.find_player(player.id()).is_some()
        && history.check_name(&player.name, Some(player.id())).is_ok()
    {
        state.archive.save_player(player);
        follow_seats(state);
    }
}

/// Puts `name` to a finished game, and gives it to the current player.
pub(crate) fn sign(state: &mut State, game: Id, name: Name) {
    state.archive.sign(game, name.clone());
    rename(state, name);
}

/// The game on the board is kept for the player who is leaving.
pub(crate) fn switch(state: &mut State, id: PlayerId) {
    let id = state.archive.history().player(id).id();
    if id != state.player {
        let keeps_link = shows_unplayed_link(state);
        for player in [state.player, id] {
            state.archive.remember(player, state.archive.last_played(player));
        }
        hand_over(state, id, keeps_link);
    }
}

/// Gives the current player's games to `to`, who becomes the current one.
pub(crate) fn merge(state: &mut State, to: PlayerId) {
    let from = state.player;
    if state.archive.history().find_player(to).is_some() {
        switch(state, to);
        state.archive.merge_players(from, to);
        follow_seats(state);
        // One of the games that came may be waiting in this mode.
        if state.session.is_empty() {
            opening::reopen(state);
        }
    }
}

/// Whether the board is waiting in a mode that a link chose, and not the player.
pub(crate) fn shows_unplayed_link(state: &State) -> bool {
    let own = state.archive.last_played(state.player).with_strict(false);
    *state.session.next() != NextGame::Fresh && state.result().is_none_or(|result| result.duel.is_none())
        || state.session.is_empty() && state.session.console.variant().with_strict(false) != own
}

/// Gives the board to `player`, in their own mode unless a link is to stay on offer.
pub(crate) fn hand_over(state: &mut State, player: PlayerId, keeps_link: bool) {
    (state.player, state.naming) = (player, Naming::default());
    if keeps_link {
        opening::reopen(state);
    } else {
        opening::open(state, state.archive.last_played(player), NextGame::Fresh);
    }
}

/// Shows the Party on the board as it is stored, if one of its seats has just been renamed.
fn follow_seats(state: &mut State) {
    let history = state.archive.history();
    let renamed = state.session.slot().filter(|slot| slot.is_overtaken(history)).map(|slot| slot.meta.id);
    if let Some(session) = renamed.and_then(|id| Session::restored(history.unfinished(id)?, state.now.moment))
    {
        state.session = session;
    }
}
