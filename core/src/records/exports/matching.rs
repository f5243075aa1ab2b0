//! Decides who each person in a file is on this device. Two people are never joined on a guess.

use super::export::Export;
use crate::records::{History, Player, PlayerId};

/// Somebody in a file.
pub(super) struct Person {
    pub in_file: Player,
    /// Who they are on this device, once that is known.
    pub here: Option<PlayerId>,
}

/// Whose game it is in the file. As on a device, a game whose player is missing is the first in the list's.
pub(super) fn position_of(people: &[Person], player: PlayerId) -> usize {
    people.iter().position(|person| person.in_file.id() == player).unwrap_or(0)
}

/// Each rule is applied to everybody before the next. Whoever is left without a match is new here.
pub(super) fn find_matches(people: &mut [Person], file: &Export, history: &History) {
    by_id(people, history);
    by_shared_game(people, file, history);
    by_name(people, history);
    as_only_player(people, history);
}

fn by_id(people: &mut [Person], history: &History) {
    for Person { in_file, here } in people {
        let same = history.players.iter().find(|player| player.uid == in_file.uid);
        let merged = || history.players.iter().find(|player| player.merged.contains(&in_file.uid));
        *here = same.or_else(merged).map(Player::id);
    }
}

fn by_shared_game(people: &mut [Person], file: &Export, history: &History) {
    for (id, game) in file.summaries().filter(|(_, game)| !game.is_party()) {
        let Some(owner) = history.summary(id).and_then(|ours| history.owner(ours)) else { continue };
        let position = position_of(people, game.player);
        // Only Merge makes two people one.
        if people[position].here.is_none() && (is_free(people, owner) || !owner.merged.is_empty()) {
            people[position].here = Some(owner.id());
        }
    }
}

fn by_name(people: &mut [Person], history: &History) {
    for position in 0..people.len() {
        let Person { in_file, here } = &people[position];
        let namesake = history
            .player_named(&in_file.name)
            .filter(|player| player.name.is_typed() && is_free(people, player));
        people[position].here = here.or(namesake.map(Player::id));
    }
}

fn as_only_player(people: &mut [Person], history: &History) {
    if let ([person], [player]) = (people, history.players())
        && (person.in_file.name.is_placeholder()
            || player.name.is_placeholder()
            || player.name.matches(&person.in_file.name))
    {
        person.here = Some(player.id());
    }
}

fn is_free(people: &[Person], player: &Player) -> bool {
    people.iter().all(|person| person.here != Some(player.id()))
}
