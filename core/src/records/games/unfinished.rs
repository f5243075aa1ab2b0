//! The stored form of a game under way.

use serde::{Deserialize, Serialize};

use super::meta::GameMeta;
use super::summary::Summary;
use crate::game::{Drill, Moment, Record, Variant};
use crate::records::duels::Duel;
use crate::records::fields::Version;
use crate::records::id::Id;
use crate::records::players::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnfinishedGame {
    pub(crate) v: Version,
    pub id: Id,
    /// As if the game were quit now, so that a best counts as soon as it is earned.
    pub summary: Summary,
    pub(crate) record: String,
    known: bool,
    pub drill: Option<Drill>,
    /// As [`GameMeta::begins`]. Only a game that has yet to show its first light has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begins: Option<Box<Duel>>,
}

impl UnfinishedGame {
    pub fn new(summary: Summary, record: &Record, meta: &GameMeta) -> Self {
        let GameMeta { id, known, drill, .. } = *meta;
        Self {
            v: Version::default(),
            id,
            summary,
            record: record.to_string(),
            known,
            drill,
            begins: meta.begins.clone(),
        }
    }

    /// The variant in which the game would resume. In Encore, Strict is as the player left the button, which
    /// only the record tells: the summary is Strict only if it was never switched off.
    pub fn variant(&self) -> Variant {
        let game = Record::parse(&self.record).and_then(|record| record.rebuild(Moment(0)));
        self.summary.variant.with_strict(game.is_ok_and(|game| game.rules().is_strict()))
    }

    /// The game's record and what was known at its start, from which it can be played on. `None` if the
    /// record is damaged.
    pub fn reopen(&self) -> Option<(Record, GameMeta)> {
        let game = self.summary.clone();
        let meta = GameMeta {
            id: self.id,
            player: game.player,
            unix_millis: game.at,
            day: game.day,
            known: self.known,
            repeat: game.repeat,
            seed: game.seed.map(|seed| seed.0),
            seats: if game.is_party() { game.seats } else { vec![Seat::Player(game.player, game.name)] },
            duel: game.duel.map(|part| *part),
            begins: self.begins.clone(),
            drill: self.drill,
        };
        Some((Record::parse(&self.record).ok()?, meta))
    }
}
