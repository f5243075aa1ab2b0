//! Adding, changing and switching players.

use rand::Rng;

use super::actions;
use super::state::State;
use crate::records::{Id, Name, Player, PlayerId};

/// The new player becomes the current one.
pub(super) fn add(state: &mut State, name: Name, random: &mut impl Rng) {
    let history = state.archive.history();
    if history.check_name(&name, None).is_ok() {
        let player =
            Player::new(Id::new(state.now.unix_millis, random.next_u32()), name, history.free_picture());
        let id = player.id();
        save(state, player, random);
        switch(state, id);
    }
}

/// A new name also goes to the player's seat in Party, and to a game of theirs that is under way.
pub(super) fn change(state: &mut State, player: Player, random: &mut impl Rng) {
    let history = state.archive.history();
    let before = history.player(player.id());
    if before.id() != player.id() || history.check_name(&player.name, Some(player.id())).is_err() {
        return;
    }
    let (old_name, new_name) = (before.name.clone(), player.name.clone());
    let is_playing = state.board.has_unfinished_game() && player.id() == state.player;
    if let Some([name]) =
        state.board.slot.as_mut().filter(|_| is_playing).map(|slot| &mut slot.meta.names[..])
    {
        name.clone_from(&new_name);
    }
    save(state, player, random);
    state.archive.change_settings(|settings| {
        for seat in settings.seats.iter_mut().filter(|seat| seat.matches(&old_name)) {
            seat.clone_from(&new_name);
        }
    });
}

/// The game on the board is kept for the player who is leaving. If the player `id` no longer exists,
/// the first in the list takes over.
pub(super) fn switch(state: &mut State, id: PlayerId) {
    let id = state.archive.history().player(id).id();
    if id != state.player {
        state.player = id;
        state.archive.change_settings(|settings| settings.player = id);
        actions::reopen(state);
    }
}

fn save(state: &mut State, player: Player, random: &mut impl Rng) {
    state.archive.save_player(player, || Id::new(state.now.unix_millis, random.next_u32()));
}
