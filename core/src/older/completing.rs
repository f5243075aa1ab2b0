//! Works out what no single value of version 1 says.

use std::collections::HashSet;

use serde_json::Value;

use super::duels_from_games::add_duels;
use super::values::VERSION;
use crate::game::Mode;
use crate::records::fields::Version;
use crate::records::{Id, Key, Mark, NoPoint, Player, PlayerId, Records, Seat, Summary};

/// What values of version 1 told that has no place in today's records, and that [`complete`] needs. For
/// today's values it stays empty.
#[derive(Default)]
pub struct Clues {
    /// The first player, whom the settings described. They have no id yet.
    pub(super) player_in_settings: Option<Player>,
    /// The `local_id` of each duel that a file lists as removed.
    pub(super) removed_duels: HashSet<Id>,
}

impl Clues {
    /// Notes an item of a file, given as JSON `text`, that [`super::convert`] found to be a removal.
    pub fn note_removal(&mut self, text: &str) {
        let item: Value = serde_json::from_str(text).unwrap_or_default();
        self.removed_duels.extend(item["uid"].as_str().and_then(Id::parse));
    }
}

/// Whether [`complete`] has yet to give this game today's version, and its player if it names none. Most games
/// of version 1 already have today's shape. There can be thousands, so they are read without being converted.
pub fn awaits_completion(game: &Summary) -> bool {
    game.v == VERSION
}

/// Gives every game and duel of version 1 its player, and makes the duels that releases 1 and 2 did not store.
/// Returns the keys of what it worked out, which has to be stored before the old values are written over.
///
/// `new_player` is the id for the player in the settings, if they have no game to take one from. `stored` gives
/// the text that is kept under a key.
pub fn complete(
    records: &mut Records,
    clues: &Clues,
    new_player: PlayerId,
    stored: &dyn Fn(Key) -> Option<String>,
) -> Vec<Key> {
    let in_settings = clues.player_in_settings.clone().map(|player| Player { id: new_player, ..player });
    let first = first_player(records, in_settings.as_ref());

    let mut without_duel = Vec::new();
    let finished = records.games.values_mut().map(|entry| (entry.id, &mut entry.summary, true));
    let unfinished = records.unfinished.values_mut().map(|game| (game.id, &mut game.summary, false));
    for (id, game, is_finished) in finished.chain(unfinished) {
        if awaits_completion(game) {
            complete_game(id, game, first, is_finished);
            if game.duel.as_ref().is_some_and(|part| part.duel == Id::default()) {
                without_duel.push(id);
            }
        }
    }
    for duel in records.duels.values_mut().filter(|duel| duel.player == PlayerId::default()) {
        duel.player = first;
    }
    let mut keys = add_duels(records, &without_duel, clues, stored);
    if let Some(player) = &in_settings {
        keys.extend(complete_settings(records, player, first));
    }
    keys
}

/// Returns the id of the first player, to whom belongs whatever names no player. If they were never stored, it
/// adds them under the id of their oldest game or duel, which is the same in every tab and in every export.
fn first_player(records: &mut Records, in_settings: Option<&Player>) -> PlayerId {
    if let Some(first) = records.players.values().find(|player| player.first) {
        return first.id;
    }
    // On full storage the oldest game can have been stored anew, with its own id as its player's.
    let is_theirs = |id: Id, player: PlayerId| {
        player == PlayerId::default() || player.0 == id && records.player(player).is_none()
    };
    let their_games = || records.summaries().filter(|&(id, game)| is_theirs(id, game.player));
    let oldest_game = their_games().map(|(id, _)| id).min();
    let oldest_duel =
        records.duels.values().find(|duel| is_theirs(duel.local_id, duel.player)).map(|duel| duel.local_id);
    let Some(id) = oldest_game.or(oldest_duel).map(PlayerId).or(in_settings.map(|player| player.id)) else {
        return PlayerId(Id::derived_from("first player"));
    };
    // A Party is nobody's, so it does not bring back a first player who was removed.
    let owns_something = oldest_duel.is_some() || their_games().any(|(_, game)| !game.is_party());
    if owns_something || records.players.is_empty() {
        let player = in_settings.cloned().unwrap_or(Player::first(id));
        records.players.edit().entry(id).or_insert(Player { id, ..player });
    }
    id
}

/// Gives a game of version 1 today's version, and the fields that it lacked. `first` is the first player.
fn complete_game(id: Id, game: &mut Summary, first: PlayerId, is_finished: bool) {
    game.v = Version::default();
    if game.player == PlayerId::default() {
        // A Party is nobody's, so it names no player who could later be removed.
        game.player = if game.is_party() { PlayerId(id) } else { first };
    }
    // An import could store a time in seconds.
    if game.is_timed_in_seconds() {
        game.at *= 1_000;
    }
    // Version 1 marked a retry and a first attempt at a link's seed alike, as known. Both become repeats, so
    // that no retry is offered as a challenge.
    game.repeat =
        game.mark == Some(Mark::Known) && game.duel.is_none() && game.variant.mode() != Mode::Practice;

    let was_quit = is_finished && game.was_quit();
    let is_assisted = game.is_assisted();
    if let Some(part) = &mut game.duel {
        part.score = game.score;
        part.no_point = if was_quit && part.answers.is_some() {
            Some(NoPoint::Quit)
        } else if is_assisted || part.answers.is_some_and(|rivals| rivals.assisted) {
            Some(NoPoint::Assisted)
        } else {
            None
        };
    }
}

/// The settings seated Party's players by name, and held one list of modes for all players. This seats them by
/// id, and gives each a list of their own. Returns the keys of what it changes.
fn complete_settings(records: &mut Records, in_settings: &Player, first: PlayerId) -> Vec<Key> {
    let Records { settings, players, games, .. } = records;
    if settings.player == PlayerId::default() {
        settings.player = first;
    }
    for seat in settings.seats.iter_mut().flatten().filter(|seat| !seat.name().is_empty()) {
        if let Some(player) = players.values().find(|player| player.name.eq_ignore_ascii_case(seat.name())) {
            *seat = Seat::of(player);
        }
    }
    let mut keys = Vec::new();
    for player in players.edit().values_mut().filter(|player| player.modes.is_empty()) {
        let mut own = games.values().map(|entry| &entry.summary).filter(|game| game.player == player.id);
        let latest = own.rfind(|game| !game.is_party() && game.mark != Some(Mark::Known));
        for &variant in &in_settings.modes {
            player.remember(variant);
        }
        // That list ends with the current player's last mode. The others go back to that of their latest game.
        if let Some(latest) = latest.filter(|_| player.id != settings.player) {
            player.remember(latest.variant);
        }
        keys.push(Key::Player(player.id));
    }
    keys.push(Key::Settings);
    keys
}
