//! Adding, changing and switching players.

use rand::Rng;

use super::opening;
use super::state::State;
use crate::records::{Id, Name, Player, PlayerId};

/// The new player becomes the current one.
pub(super) fn add(state: &mut State, name: Name, random: &mut impl Rng) {
    let history = state.archive.history();
    if history.check_name(&name, None).is_err() {
        return;
    }
    let player = Player::new(Id::new(state.now.unix_millis, random.next_u32()), name, history.free_picture());
    let id = player.id();
    save(state, player, random);
    switch(state, id);
}

/// A new name also goes to the player's seat in Party, and to a game of theirs that is under way.
pub(super) fn change(state: &mut State, player: Player, random: &mut impl Rng) {
    let history = state.archive.history();
    let before = history.player(player.id());
    if before.id() != player.id() || history.check_name(&player.name, Some(player.id())).is_err() {
        return;
    }
    let (old_name, new_name) = (before.name.clone(), player.name.clone());
    let is_playing_alone = player.id() == state.player
        && state.board.has_unfinished_game()
        && state.board.console.variant().rules().seats == 1;
    if is_playing_alone && let Some(slot) = &mut state.board.slot {
        slot.rename(&new_name);
    }
    save(state, player, random);
    state.archive.change_settings(|settings| {
        for seat in settings.seats.iter_mut().filter(|seat| seat.matches(&old_name)) {
            seat.clone_from(&new_name);
        }
    });
}

/// Puts `name` to a finished game, and gives it to the current player.
pub(super) fn sign(state: &mut State, game: Id, name: Name, random: &mut impl Rng) {
    state.archive.sign(game, name.clone());
    let mut player = state.player().clone();
    player.name = name;
    change(state, player, random);
}

/// The game on the board is kept for the player who is leaving.
pub(super) fn switch(state: &mut State, id: PlayerId) {
    let id = state.archive.history().player(id).id();
    if id != state.player {
        state.player = id;
        state.archive.change_settings(|settings| settings.player = id);
        opening::reopen(state);
    }
}

fn save(state: &mut State, player: Player, random: &mut impl Rng) {
    state.archive.save_player(player, || Id::new(state.now.unix_millis, random.next_u32()));
}
