//! What is known of a game from the moment it starts, besides its record.

use chrono::NaiveDate;

use super::id::Id;
use crate::game::Drill;
use crate::records::{DuelGame, Name, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameMeta {
    pub id: Id,
    pub player: PlayerId,
    /// When it started, in milliseconds since 1970.
    pub unix_millis: u64,
    /// The player's own date.
    pub day: NaiveDate,
    /// The player could have seen this sequence before.
    pub known: bool,
    /// A name for each seat.
    pub names: Vec<Name>,
    pub duel: Option<DuelGame>,
    pub drill: Option<Drill>,
}
