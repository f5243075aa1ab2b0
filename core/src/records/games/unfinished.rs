//! The stored form of a game under way.

use serde::{Deserialize, Serialize};

use super::id::Id;
use super::meta::GameMeta;
use super::summary::Summary;
use crate::game::{Drill, Moment, Record, Variant};
use crate::records::storage::{Stored, VERSION, require, short_list, whole};
use crate::records::{Challenge, DuelGame, Name};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnfinishedGame {
    #[serde(deserialize_with = "whole")]
    v: u32,
    pub id: Id,
    /// As if the game were quit now, so that a best counts as soon as it is earned.
    pub summary: Summary,
    pub(crate) record: String,
    known: bool,
    #[serde(rename = "players", deserialize_with = "short_list")]
    names: Vec<Name>,
    challenge: Option<Challenge>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    drill: Option<Drill>,
}

impl UnfinishedGame {
    pub fn new(summary: Summary, record: &Record, meta: &GameMeta) -> Self {
        Self {
            v: VERSION,
            id: meta.id,
            summary,
            record: record.to_string(),
            known: meta.known,
            drill: meta.drill,
            names: meta.names.clone(),
            challenge: meta.duel.as_ref().and_then(DuelGame::challenge).cloned(),
        }
    }

    /// Every name that a Party holds. Other games have none.
    pub(crate) fn party_names(&mut self) -> Vec<&mut Name> {
        let seats = self.summary.is_party().then_some(&mut self.names);
        self.summary.party_names().into_iter().chain(seats.into_iter().flatten()).collect()
    }

    /// Its variant, with Strict as the player left the button.
    pub fn variant(&self) -> Variant {
        let game = Record::parse(&self.record).and_then(|record| record.rebuild(Moment(0)));
        self.summary.variant.with_strict(game.is_ok_and(|game| game.rules().is_strict()))
    }

    /// Release 1 kept a challenge beside the summary, and not in it.
    pub(crate) fn duel(&self) -> Option<DuelGame> {
        self.summary.duel.as_deref().cloned().or_else(|| {
            let challenge = self.challenge.clone()?;
            Some(DuelGame::Answer { seed: Record::parse(&self.record).ok()?.seed, challenge })
        })
    }

    /// What it takes to play on.
    pub fn reopen(&self) -> Option<(Record, GameMeta)> {
        let record = Record::parse(&self.record).ok()?;
        let meta = GameMeta {
            id: self.id,
            player: self.summary.player,
            unix_millis: self.summary.at,
            day: self.summary.day,
            known: self.known,
            drill: self.drill,
            names: self.names.clone(),
            duel: self.duel(),
        };
        Some((record, meta))
    }
}

impl Stored for UnfinishedGame {
    fn validate(&self) -> Result<(), &'static str> {
        require("v", self.v == VERSION)?;
        self.summary.validate()?;
        let is_playable = |record: Record| {
            record.variant.mode() == self.summary.variant.mode() && record.rebuild(Moment(0)).is_ok()
        };
        require("record", Record::parse(&self.record).is_ok_and(is_playable))
    }
}
