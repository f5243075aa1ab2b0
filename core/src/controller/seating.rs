//! Who sits in Party's seats. A seat that bears a player's name has that player's picture and aids.

use crate::game::{Aids, MAX_SEATS};
use crate::records::{Archive, History, Name, PICTURES, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatedPlayer {
    pub name: Name,
    pub picture: &'static str,
}

/// The names for a new game. Until somebody is seated, the device's players are.
pub(crate) fn names(archive: &Archive, player: PlayerId, seats: usize) -> Vec<Name> {
    let (history, chosen) = (archive.history(), &archive.settings().seats);
    if seats == 1 {
        return vec![history.player(player).name.clone()];
    }
    let mut names = chosen.to_vec();
    if history.players().len() > 1 && !archive.settings().seats_chosen && chosen.iter().all(Name::is_empty) {
        names.splice(..0, history.players().iter().map(|player| player.name.clone()));
    }
    names.truncate(seats);
    names
}

/// A guest gets a picture that nobody else at the table has.
pub(crate) fn seated(history: &History, names: &[Name], seats: usize) -> Vec<SeatedPlayer> {
    let names: Vec<Name> = (0..seats).map(|seat| names.get(seat).cloned().unwrap_or_default()).collect();
    let own_picture = |name: &Name| history.player_named(name).map(|player| PICTURES[player.picture]);
    let taken: Vec<&str> = names.iter().filter_map(own_picture).collect();
    let mut spare = PICTURES.into_iter().filter(|picture| !taken.contains(picture));
    let seat = |name| SeatedPlayer {
        picture: own_picture(&name).or_else(|| spare.next()).unwrap_or_default(),
        name,
    };
    names.into_iter().map(seat).collect()
}

/// On a device with one player, that player's aids apply to every seat.
pub(crate) fn aids(history: &History, player: PlayerId, names: &[Name], seats: usize) -> [Aids; MAX_SEATS] {
    if seats == 1 || history.players().len() == 1 {
        return [history.player(player).aids; MAX_SEATS];
    }
    let seated = |seat| history.player_named(names.get(seat)?);
    std::array::from_fn(|seat| seated(seat).map(|player| player.aids).unwrap_or_default())
}
