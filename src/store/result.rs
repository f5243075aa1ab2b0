//! Everything the page tells about a finished game.

use leptos::prelude::*;

use super::game::{GameStore, State};
use crate::game::{Outcome, Pad, PadSet, Placing, Record, Rules, Slip, Trial};
use crate::history::{Archive, Challenge, Day, GameId, Summary, Ticket};

#[derive(Clone, PartialEq)]
pub struct GameResult {
    pub summary: Summary,
    pub record: Record,
    pub rules: Rules,
    /// The last sequence, in the order it had to be answered.
    pub expected: Vec<Pad>,
    /// How many of those were pressed correctly.
    pub answered: usize,
    pub slip: Option<Slip>,
    pub ranking: Vec<Placing>,
    pub players: Vec<String>,
    pub trials: Vec<Trial>,
    pub pads_left: PadSet,
    pub challenge: Option<Challenge>,
    pub new_best: bool,
    /// It was a replay.
    pub watched: bool,
    /// Storage refused it.
    pub unsaved: bool,
}

impl GameResult {
    fn of(state: &State, archive: &Archive) -> Option<Self> {
        let game = state.console.game().filter(|game| game.is_over())?;
        let record = state.console.record()?.clone();
        let ticket = state.sitting.as_ref().map_or_else(spectator, |sitting| sitting.ticket.clone());
        let summary = Summary::of(game, record.variant, &ticket);
        Some(Self {
            rules: *game.rules(),
            expected: game.expected(),
            answered: game.view().answered,
            slip: game.slip(),
            ranking: game.seats().ranking(),
            trials: game.trials().to_vec(),
            pads_left: game.in_play(),
            new_best: summary.ranked > archive.best(summary.mode, Some(ticket.id)),
            watched: state.console.is_watching(),
            unsaved: archive.entry(ticket.id).is_some_and(|entry| !entry.saved),
            players: ticket.players,
            challenge: ticket.challenge,
            summary,
            record,
        })
    }

    pub fn earns_certificate(&self) -> bool {
        !self.watched && (self.new_best || self.summary.outcome == Outcome::Won)
    }
}

/// A replay has no ticket of its own.
fn spectator() -> Ticket {
    Ticket {
        id: GameId::new(0, 0),
        unix_millis: 0,
        day: Day(0),
        known: true,
        players: Vec::new(),
        challenge: None,
    }
}

impl GameStore {
    pub(super) fn publish_result(self) {
        let result = GameResult::of(&self.state.read_value(), &self.saves.archive.read_untracked());
        if result != *self.result.read_untracked() {
            self.result.set(result);
        }
    }
}
