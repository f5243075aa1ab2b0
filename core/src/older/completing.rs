//! Works out what no single value of version 1 says.

use super::values::VERSION;
use crate::game::{Mode, Record};
use crate::records::fields::Version;
use crate::records::{
    Change, Duel, DuelLink, Id, Key, Mark, Message, Name, NoPoint, Player, PlayerId, Records, Seat, Summary,
};

/// Completes `records`, and returns the keys of those that have to be stored before the values that they
/// were worked out from are written over.
///
/// `in_settings` is the player whom such settings describe, with the id to give them if they have no game.
/// `stored` gives the text that is kept under a key.
pub fn complete(
    records: &mut Records,
    in_settings: Option<&Player>,
    stored: &dyn Fn(Key) -> Option<String>,
) -> Vec<Key> {
    let first = first_player(records, in_settings);
    let mut without_duel = Vec::new();
    let finished = records.games.values_mut().map(|entry| (entry.id, &mut entry.summary, true));
    let unfinished = records.unfinished.values_mut().map(|game| (game.id, &mut game.summary, false));
    for (id, game, is_finished) in finished.chain(unfinished).filter(|(_, game, _)| game.v == VERSION) {
        complete_game(id, game, first, is_finished);
        without_duel.extend(game.duel.as_ref().filter(|part| part.duel == Id::default()).map(|_| id));
    }
    for duel in records.duels.values_mut().filter(|duel| duel.player == PlayerId::default()) {
        duel.player = first;
    }
    let mut keys = add_duels(records, &without_duel, stored);
    if let Some(player) = in_settings {
        keys.extend(complete_settings(records, player, first));
    }
    keys
}

/// Whatever names no player is the first player's. If they were never stored, they take the id of their
/// oldest game or duel, which is the same in every tab and in every export.
fn first_player(records: &mut Records, in_settings: Option<&Player>) -> PlayerId {
    if let Some(first) = records.players.values().find(|player| player.first) {
        return first.id;
    }
    // On full storage the oldest game can have been stored anew, with its own id as its player's.
    let is_theirs = |id: Id, player: PlayerId| {
        player == PlayerId::default() || player.0 == id && records.player(player).is_none()
    };
    let games = || records.summaries().filter(|&(id, game)| is_theirs(id, game.player));
    let duel = records.duels.values().find(|duel| is_theirs(duel.uid, duel.player)).map(|duel| duel.uid);
    let id = games().map(|(id, _)| id).min().or(duel).map(PlayerId).or(in_settings.map(|player| player.id));
    let is_needed = records.players.is_empty() || duel.is_some() || games().any(|(_, game)| !game.is_party());
    if let Some(id) = id
        && is_needed
    {
        let player = in_settings.cloned().unwrap_or(Player::first(id));
        records.players.edit().entry(id).or_insert(Player { id, ..player });
    }
    id.unwrap_or(PlayerId(Id::derived_from("first player")))
}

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
    // A retry was not told from a first attempt at a link, so neither is offered as a challenge.
    game.repeat =
        game.mark == Some(Mark::Known) && game.duel.is_none() && game.variant.mode() != Mode::Practice;

    let (score, was_quit, is_assisted) = (game.score, is_finished && game.was_quit(), game.is_assisted());
    if let Some(part) = &mut game.duel {
        part.score = score;
        part.no_point = match part.answers {
            Some(_) if was_quit => Some(NoPoint::Quit),
            rivals => (is_assisted || rivals.is_some_and(|it| it.assisted)).then_some(NoPoint::Assisted),
        };
    }
}

/// Releases 1 and 2 stored a duel's games and no duel. A player's latest answer to each rival in each mode
/// becomes a duel under that game's id, and takes in the rematch that followed it. Returns the keys of
/// the duels that it adds.
fn add_duels(records: &mut Records, games: &[Id], stored: &dyn Fn(Key) -> Option<String>) -> Vec<Key> {
    let mut added = Vec::new();
    let mut rivals = Vec::new();
    let mut rematches = Vec::new();
    for &id in games.iter().rev() {
        let Some((game, part)) = records.summary(id).and_then(|game| Some((game, game.duel.as_ref()?)))
        else {
            continue;
        };
        let rival = (game.player, game.variant.with_strict(false), part.rival.to_string());
        let Some(rivals_move) = part.answers else {
            rematches.push((rival, id));
            continue;
        };
        let rematch = rematches.iter().rfind(|(other, _)| *other == rival).map(|&(_, id)| id);
        if !game.variant.has_duels() || rivals.contains(&rival) {
            continue;
        }
        rivals.push(rival);
        // Once a later answer has been stored anew, only its duel shows that this one is not the latest.
        let is_of_later_answer = |duel: &Duel| {
            let has_same_rival =
                (duel.player, duel.variant, &duel.rival) == (game.player, game.variant, &part.rival);
            has_same_rival && duel.uid > id && records.summary(duel.uid).is_some()
        };
        if records.duels.values().any(is_of_later_answer) {
            continue;
        }
        let (message, tally) = (Message::Challenge(rivals_move), part.tally.flipped());
        let link = DuelLink { message, tally, by: part.rival.clone(), to: Name::default() };
        let new = Duel::new(id, game.player, game.variant, &link, game.day);
        let duel = Duel { uid: id, number: part.number, ..new };
        let duel =
            [id].into_iter().chain(rematch).fold(duel, |duel, game| take_in(records, duel, game, stored));
        if records.duel(id).is_none() && stored(Key::Duel(id)).is_none() {
            records.apply(Change::Duel(duel));
            added.push(Key::Duel(id));
        }
    }
    added
}

/// Makes game `id` the one that is due in `duel`, and moves the duel on if the game is finished.
fn take_in(records: &mut Records, duel: Duel, id: Id, stored: &dyn Fn(Key) -> Option<String>) -> Duel {
    let finished = records.games.get_mut(&id).map(|entry| &mut entry.summary);
    let is_finished = finished.is_some();
    let game = finished.or(records.unfinished.get_mut(&id).map(|game| &mut game.summary));
    let Some(Summary { duel: Some(part), day, .. }) = game else { return duel };
    (part.duel, part.number) = (duel.id, duel.number);
    let in_replay = || Some(Record::parse(&stored(Key::Replay(id))?).ok()?.seed);
    match part.answers.map(|rivals| rivals.seed).or_else(in_replay) {
        Some(seed) if is_finished && duel.awaits(part) => duel.after_game(id, part, seed, *day),
        _ => duel,
    }
}

/// The settings named Party's players by name, and held the modes of those who had none of their own.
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
        let latest = if player.id == settings.player { None } else { latest.map(|game| game.variant) };
        in_settings.modes.iter().copied().chain(latest).for_each(|variant| player.remember(variant));
        keys.push(Key::Player(player.id));
    }
    keys.push(Key::Settings);
    keys
}
