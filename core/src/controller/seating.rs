//! Who sits in a game's seats. A player's seat has their picture and their aids, and a guest's has none.

use crate::game::MAX_SEATS;
use crate::records::{Name, PICTURES, Player, PlayerId, Records, Seat};

/// A seat as it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatedPlayer {
    /// `None` for a guest.
    pub player: Option<PlayerId>,
    pub name: Name,
    pub picture: &'static str,
}

/// Who sits in each seat of the next Party. Until somebody has been seated in it, the device's players do, if
/// it has several. Any seat that is left over has a guest with no name.
pub(super) fn party_seats(records: &Records) -> [Seat; MAX_SEATS] {
    let players = records.players();
    let Some(chosen) = &records.settings.seats else {
        let seated = if players.len() > 1 { &players[..] } else { &[] };
        return std::array::from_fn(|index| {
            seated.get(index).map(|player| Seat::of(player)).unwrap_or_default()
        });
    };
    // A player who was removed leaves their seat, and two who were merged keep one.
    let mut taken = Vec::new();
    chosen.clone().map(|seat| match (records.seated(&seat), seat) {
        (Some(player), _) if !taken.contains(&player.id) => {
            taken.push(player.id);
            Seat::of(player)
        }
        (_, Seat::Player(..)) => Seat::default(),
        (_, guest) => guest,
    })
}

/// The seats of a new game for `count` people: `player` alone, or else the first of the Party's seats.
pub(super) fn seats(records: &Records, player: &Player, count: usize) -> Vec<Seat> {
    if count == 1 { vec![Seat::of(player)] } else { party_seats(records)[..count].to_vec() }
}

/// How the first `count` of `seats` are shown. A player has their name and picture as they are now. A guest,
/// or a player who has been removed, has the name stored with the seat, and a picture that nobody else in the
/// game has.
pub(super) fn seated(records: &Records, seats: &[Seat], count: usize) -> Vec<SeatedPlayer> {
    let taken: Vec<&str> =
        seats.iter().filter_map(|seat| records.seated(seat)).map(Player::picture).collect();
    let mut spare = PICTURES.into_iter().filter(|picture| !taken.contains(picture));
    let show = |index| {
        let seat: Seat = seats.get(index).cloned().unwrap_or_default();
        let player = records.seated(&seat);
        SeatedPlayer {
            player: player.map(|player| player.id),
            name: player.map_or(seat.name(), |player| &player.name).clone(),
            picture: player.map(Player::picture).or_else(|| spare.next()).unwrap_or_default(),
        }
    };
    (0..count).map(show).collect()
}

/// For each seat, the player whose aids apply there, or `None` for a guest. On a device with one player,
/// theirs apply to every seat.
pub(super) fn players<'a>(records: &'a Records, seats: &[Seat]) -> [Option<&'a Player>; MAX_SEATS] {
    match records.players()[..] {
        [only] => [Some(only); MAX_SEATS],
        _ => std::array::from_fn(|index| records.seated(seats.get(index)?)),
    }
}
