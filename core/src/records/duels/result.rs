//! Who takes the point in a duel.

use std::cmp::Ordering;

use super::duel::{Duel, Rematch};
use crate::game::{Mode, Score};
use crate::records::{History, Id, PlayerId, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Tied,
    Lost,
}

impl Verdict {
    /// `scores` has the player's first.
    pub fn of([ours, theirs]: [Score; 2]) -> Self {
        match ours.cmp(&theirs) {
            Ordering::Greater => Self::Won,
            Ordering::Equal => Self::Tied,
            Ordering::Less => Self::Lost,
        }
    }
}

/// Why an attempt gives nobody a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPoint {
    Quit,
    Assisted,
    /// The link had been played before.
    Repeat,
}

/// How an attempt at a challenge went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelResult {
    /// The player's score, then the rival's.
    pub scores: [Score; 2],
    pub no_point: Option<NoPoint>,
    /// Where the duel stands now.
    pub next: Rematch,
}

impl History {
    /// The player's first attempt at a link, finished or not.
    pub fn first_answer(&self, player: PlayerId, mode: Mode, duel: &Duel) -> Option<(Id, &Summary)> {
        let answers =
            self.summaries(player, mode).filter(|(_, summary)| summary.duel.as_deref() == Some(duel));
        answers.min_by_key(|&(id, _)| id)
    }

    /// `None` unless the game answered a challenge.
    pub fn duel_result(&self, id: Id, summary: &Summary) -> Option<DuelResult> {
        let duel = summary.duel.as_deref()?;
        let challenge = duel.challenge()?;
        let player = self.player(summary.player).id();
        let (first_id, first) =
            self.first_answer(player, summary.variant.mode(), duel).unwrap_or((id, summary));

        let last = no_point(first).is_none().then_some([first.score, challenge.score]);
        let [Score(ours), Score(theirs)] = challenge.receivers_tally();
        let tally = match last.map(Verdict::of) {
            Some(Verdict::Won) => [ours.saturating_add(1), theirs],
            Some(Verdict::Lost) => [ours, theirs.saturating_add(1)],
            Some(Verdict::Tied) | None => [ours, theirs],
        };
        Some(DuelResult {
            scores: [summary.score, challenge.score],
            no_point: no_point(summary).or((first_id != id).then_some(NoPoint::Repeat)),
            next: Rematch { rival: challenge.by.clone(), tally: tally.map(Score), last },
        })
    }
}

fn no_point(summary: &Summary) -> Option<NoPoint> {
    if summary.was_quit() { Some(NoPoint::Quit) } else { summary.is_assisted().then_some(NoPoint::Assisted) }
}
