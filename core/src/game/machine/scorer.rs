//! What a game has earned, and how much of that can stand as a best.

use super::Game;
use crate::game::pad::Pad;
use crate::game::score::{Score, Scoring};
use crate::game::staircase::{self, TRIALS};
use crate::game::time::Millis;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scorer {
    /// How many right presses have scored.
    presses: u32,
    /// How far into this round presses have scored, so that none scores again after a pause.
    credited: usize,
    /// The longest sequence completed.
    longest: Vec<Pad>,
    /// The score at the moment the game became assisted.
    unassisted: Option<Score>,
    /// It became assisted before its first light.
    assisted_throughout: bool,
    /// An interrupted round has been shown again. Only the first time is free.
    pub looked_again: bool,
    /// Encore's Strict has been on since the start.
    always_strict: bool,
    /// The ranked score at the moment Strict was first switched off.
    strict_score: Option<Score>,
    /// For each round completed, the average time that a press took.
    paces: Vec<Millis>,
}

impl Scorer {
    pub fn new(strict: bool) -> Self {
        Self { always_strict: strict, ..Self::default() }
    }

    pub fn begin_round(&mut self) {
        self.credited = 0;
    }

    /// Scores the right press at `position` of the round, from 1, unless it has scored before.
    pub fn credit_press(&mut self, position: usize) {
        if position > self.credited {
            self.credited = position;
            self.presses += 1;
        }
    }

    /// Notes that the player has repeated all of `sequence`, and how long the whole answer `took`.
    pub fn credit_sequence(&mut self, sequence: &[Pad], took: Millis) {
        self.paces.push(Millis(took.0 / sequence.len() as i64));
        if sequence.len() > self.longest.len() {
            self.longest = sequence.to_vec();
        }
    }

    /// Strict has been switched off. The first time, `ranked` is kept as what was earned under it.
    pub fn end_strict(&mut self, ranked: Option<Score>) {
        if self.always_strict {
            self.always_strict = false;
            self.strict_score = ranked;
        }
    }

    /// Marks the game as assisted from here on, and keeps the `score` that it had earned without. `round` is
    /// 0 until the first light.
    pub fn assist(&mut self, score: Score, round: u32) {
        self.assisted_throughout |= round == 0;
        self.unassisted.get_or_insert(score);
    }
}

impl Game {
    /// The running score. With several seats, it is the score of the seat whose turn it is, and at the end the highest
    /// among the seats in first place.
    pub fn score(&self) -> Score {
        match self.rules.scoring {
            Scoring::Presses => Score(self.scorer.presses),
            Scoring::Rounds if self.outcome.is_some() => {
                let leaders = self.seats.ranking().into_iter().filter(|placing| placing.rank == 1);
                Score(leaders.map(|placing| placing.seat.rounds).max().unwrap_or(0))
            }
            Scoring::Rounds => Score(self.seats.current().rounds),
            Scoring::Longest => Score(self.scorer.longest.len() as u32),
            Scoring::MeanSpan => staircase::mean_span(&self.trials),
        }
    }

    /// What the game is sure of, however it goes on. Only a mean span can still fall.
    pub(super) fn secured_score(&self) -> Score {
        match self.rules.scoring {
            Scoring::MeanSpan => staircase::secured_mean_span(&self.trials),
            _ => self.score(),
        }
    }

    /// The part of the score that can stand as a best: what was earned before any assist. `None` if nothing
    /// can, as in an assisted Span.
    pub fn ranked_score(&self) -> Option<Score> {
        if self.assisted() && self.rules.scoring == Scoring::MeanSpan {
            return None;
        }
        self.as_best(self.scorer.unassisted.unwrap_or(self.score()))
    }

    /// The score that can stand as a best among assisted games.
    pub fn ranked_score_with_assists(&self) -> Option<Score> {
        self.as_best(self.score())
    }

    /// `score`, or `None` if it is 0, or the game is a Party or an unfinished Span.
    fn as_best(&self, score: Score) -> Option<Score> {
        // A mean span can fall as well as rise, so part of one means nothing.
        let is_whole = self.trials.len() == TRIALS || self.rules.scoring != Scoring::MeanSpan;
        (self.rules.ranks() && is_whole && score > Score(0)).then_some(score)
    }

    /// The score until the game became assisted. `None` if it was assisted from its first light.
    pub fn unassisted_score(&self) -> Option<Score> {
        (!self.scorer.assisted_throughout).then(|| self.scorer.unassisted.unwrap_or(self.secured_score()))
    }

    pub fn assisted(&self) -> bool {
        self.scorer.unassisted.is_some()
    }

    pub fn always_strict(&self) -> bool {
        self.scorer.always_strict
    }

    /// What the game had earned under Strict, if it began strict and was then switched.
    pub fn strict_score(&self) -> Option<Score> {
        self.scorer.strict_score
    }

    /// For each round completed, the average time that a press took.
    pub fn paces(&self) -> &[Millis] {
        &self.scorer.paces
    }

    /// The longest sequence completed.
    pub fn longest(&self) -> &[Pad] {
        &self.scorer.longest
    }
}
