//! Adding, changing and switching players.

use rand::Rng;

use super::opening;
use super::seating::OwnSeats;
use super::session::SessionState;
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
    state.archive.save_player(player);
    switch(state, id);
}

/// A new name also goes to the player's seats in Party, and to a game of theirs that is under way.
pub(super) fn change(state: &mut State, player: Player) {
    let (history, id) = (state.archive.history(), player.id());
    if history.player(id).id() != id || history.check_name(&player.name, Some(id)).is_err() {
        return;
    }
    let (old_name, name) = (history.player(id).name.clone(), player.name.clone());
    let known = state.own_seats.take().filter(|seats| seats.player == id);
    let seats = known.unwrap_or_else(|| find_seats(state, id, &old_name));
    if let SessionState::Playing(slot, _) = &mut state.session.state {
        for &seat in &seats.in_game {
            slot.rename(seat, &name);
        }
    }
    state.archive.save_player(player);
    state.archive.change_settings(|settings| {
        for &seat in &seats.in_settings {
            settings.seats[seat] = name.clone();
        }
    });
    state.own_seats = Some(seats);
}

fn find_seats(state: &State, player: PlayerId, name: &Name) -> OwnSeats {
    let named = |seats: &[Name]| (0..seats.len()).filter(|&seat| seats[seat].matches(name)).collect();
    let in_game = match state.session.slot().filter(|_| state.session.has_unfinished_game()) {
        Some(slot) if slot.meta.names.len() > 1 => named(&slot.meta.names),
        Some(_) if player == state.player => vec![0],
        _ => Vec::new(),
    };
    OwnSeats { player, in_game, in_settings: named(&state.archive.settings().seats) }
}

/// Puts `name` to a finished game, and gives it to the current player.
pub(super) fn sign(state: &mut State, game: Id, name: Name) {
    state.archive.sign(game, name.clone());
    let mut player = state.player().clone();
    player.name = name;
    change(state, player);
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
