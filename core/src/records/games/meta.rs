//! What is known of a game from the moment it starts, besides its record.

use chrono::NaiveDate;

use crate::game::Drill;
use crate::records::duels::{Duel, DuelGame};
use crate::records::id::{Id, PlayerId};
use crate::records::players::Seat;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameMeta {
    pub id: Id,
    pub player: PlayerId,
    /// When it started, in milliseconds since 1970.
    pub unix_millis: u64,
    /// The player's own date.
    pub day: NaiveDate,
    /// The player could have seen this sequence before.
    pub known: bool,
    /// The player has played this sequence before.
    pub repeat: bool,
    /// The seed, if a link or a retry chose it.
    pub seed: Option<u32>,
    /// A game for one has its player in the only seat.
    pub seats: Vec<Seat>,
    pub duel: Option<DuelGame>,
    /// The duel that the game begins, by answering a challenge or claiming a move. It is stored as a duel at
    /// the first light, so somebody who leaves during the countdown has taken up nothing.
    pub begins: Option<Box<Duel>>,
    pub drill: Option<Drill>,
}
