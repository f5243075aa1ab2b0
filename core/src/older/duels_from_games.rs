//! Releases 1 and 2 stored a duel's games, and no duel. This makes duels of them.

use std::collections::HashMap;

use super::completing::Clues;
use crate::game::{Record, Variant};
use crate::records::{Change, Duel, DuelLink, Id, Key, Message, Name, PlayerId, Records, Summary};

/// Who played, in which mode, and the rival's name. Those releases had no other way to tell duels apart.
type Rivalry = (PlayerId, Variant, String);

/// The text to store under `key` when its value is removed, if simply removing it would not do. A duel that was
/// made of games has the id of one of them, and the next load would make it again.
pub fn removal_marker(records: &Records, key: Key) -> Option<String> {
    let is_made_of_games = matches!(key, Key::Duel(local_id) if records.summary(local_id).is_some());
    is_made_of_games.then(|| r#"{"v":1,"removed":true}"#.to_owned())
}

/// Makes a duel of the latest answer in each rivalry, under that game's id, with the rematch that followed it.
/// `games` are the games that belong to no stored duel: the finished ones from the oldest, then the
/// paused ones. `stored` gives the text that is kept under a key. Returns the keys of the duels that it adds.
pub(super) fn add_duels(
    records: &mut Records,
    games: &[Id],
    clues: &Clues,
    stored: &dyn Fn(Key) -> Option<String>,
) -> Vec<Key> {
    // An earlier load may have stored the duel of a rivalry's latest answer, and that game in today's format.
    let mut latest_answers: HashMap<Rivalry, Id> = HashMap::new();
    for duel in records.duels.values().filter(|duel| records.summary(duel.local_id).is_some()) {
        latest_answers.insert(rivalry(duel.player, duel.variant, &duel.rival), duel.local_id);
    }
    // The games are taken from the latest, so at an answer this holds the first rematch after it.
    let mut rematches: HashMap<Rivalry, Id> = HashMap::new();
    let mut added = Vec::new();
    for &id in games.iter().rev() {
        let Some(game) = records.summary(id).filter(|game| game.variant.has_duels()) else { continue };
        let Some(part) = &game.duel else { continue };
        let rivalry = rivalry(game.player, game.variant, &part.rival);
        let Some(rivals_move) = part.answers else {
            rematches.insert(rivalry, id);
            continue;
        };
        if latest_answers.get(&rivalry).is_some_and(|&latest| latest > id) {
            continue;
        }
        let rematch = rematches.get(&rivalry).copied();
        latest_answers.insert(rivalry, id);

        let link = DuelLink {
            message: Message::Challenge(rivals_move),
            tally: part.tally.flipped(),
            by: part.rival.clone(),
            to: Name::default(),
        };
        let new = Duel::new(id, game.player, game.variant, &link, game.day);
        let mut duel = take_in(records, Duel { local_id: id, number: part.number, ..new }, id, stored);
        if let Some(rematch) = rematch {
            duel = take_in(records, duel, rematch, stored);
        }
        let was_stored_or_removed = records.duel(id).is_some()
            || stored(Key::Duel(id)).is_some()
            || clues.removed_duels.contains(&id);
        if !was_stored_or_removed {
            records.apply(Change::Duel(duel));
            added.push(Key::Duel(id));
        }
    }
    added
}

fn rivalry(player: PlayerId, variant: Variant, rival: &Name) -> Rivalry {
    (player, variant.with_strict(false), rival.to_string())
}

/// Marks game `id` as the one that is due in `duel`. Returns the duel, moved on by that game if it is finished.
fn take_in(records: &mut Records, duel: Duel, id: Id, stored: &dyn Fn(Key) -> Option<String>) -> Duel {
    let finished = records.games.get_mut(&id).map(|entry| &mut entry.summary);
    let is_finished = finished.is_some();
    let game = finished.or(records.unfinished.get_mut(&id).map(|game| &mut game.summary));
    let Some(Summary { duel: Some(part), day, .. }) = game else { return duel };
    part.duel = duel.shared_id;
    part.number = duel.number;
    // An answer is on the rival's seed. A rematch's seed is only in its replay.
    let seed_in_replay = || Some(Record::parse(&stored(Key::Replay(id))?).ok()?.seed);
    match part.answers.map(|rivals| rivals.seed).or_else(seed_in_replay) {
        Some(seed) if is_finished && duel.awaits(part) => duel.after_game(id, part, seed, *day),
        _ => duel,
    }
}
