//! One game, from its countdown to its result.
//!
//! [`Game::advance`] tells it the time and [`Game::apply`] tells it what the player did. No other
//! method changes it. A phase begins at the deadline of the one before, so the game is the same however
//! often it is told the time.

mod input;
mod judge;
mod phase;
mod present;
mod scorer;

use super::aids::Aids;
use super::cue::CueList;
use super::dealer::Dealer;
use super::outcome::{Outcome, Slip};
use super::pad::{Layout, Pad, PadSet};
use super::press::Press;
use super::rules::{Order, Rules};
use super::seats::Seats;
use super::staircase::Trial;
use super::time::Moment;
pub use input::Input;
pub use phase::COUNTDOWN;
use phase::{Deal, Next, Phase};
use scorer::Scorer;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    rules: Rules,
    aids: Aids,
    dealer: Dealer,

    now: Moment,
    phase: Phase,
    /// When the phase ends by itself.
    deadline: Option<Moment>,
    /// The lights and tones of this phase.
    cues: CueList,
    /// When the last playback went dark.
    dark_since: Moment,
    /// When the turn opened, or the latest press was made in it.
    waiting_since: Moment,

    /// From 1, or 0 until the first countdown ends. A round may take several attempts.
    round: u32,
    sequence: Vec<Pad>,
    /// This attempt began with a playback.
    shown: bool,
    /// How many lights of this attempt were right.
    answered: usize,
    /// The miss that ended this attempt.
    slip: Option<Slip>,
    slips: u32,
    slips_in_round: u32,
    /// The latest press, for as long as it lights its pad.
    press: Option<Press>,
    layout: Layout,
    /// The pads that the mode uses, less those that 1978's game 3 has put out.
    in_play: PadSet,

    seats: Seats,
    /// Span's trials so far. Empty in any other mode.
    trials: Vec<Trial>,
    timeouts_in_a_row: u32,
    scorer: Scorer,
    /// Set as soon as the game is decided, before its ending plays.
    outcome: Option<Outcome>,
}

impl Game {
    /// A game whose START was pressed at `now`.
    pub fn new(rules: Rules, seed: u32, now: Moment) -> Self {
        Self {
            rules,
            aids: Aids::default(),
            dealer: Dealer::new(seed),
            now,
            phase: Phase::Countdown(Deal::Next),
            deadline: Some(now + COUNTDOWN),
            cues: CueList::default(),
            dark_since: now,
            waiting_since: now,
            round: 0,
            sequence: Vec::new(),
            shown: false,
            answered: 0,
            slip: None,
            slips: 0,
            slips_in_round: 0,
            press: None,
            layout: Layout::HOME,
            in_play: rules.pads_in_use(),
            seats: Seats::new(rules.seats, rules.lives),
            trials: Vec::new(),
            timeouts_in_a_row: 0,
            scorer: Scorer::new(rules.is_strict()),
            outcome: None,
        }
    }

    /// Moves time on to `now`. An earlier time changes nothing, and a game's clock stops when it is over.
    pub fn advance(&mut self, now: Moment) {
        while let Some(deadline) = self.deadline.filter(|&deadline| deadline <= now) {
            self.set_time(deadline);
            self.leave_phase();
        }
        if !self.is_over() {
            self.set_time(now);
        }
    }

    /// Sets the clock, and darkens a pressed pad whose time is up. The phase stays as it is.
    fn set_time(&mut self, now: Moment) {
        self.now = self.now.max(now);
        self.press.take_if(|press| press.lit_until() <= now);
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Empty until the first countdown ends.
    pub fn sequence(&self) -> &[Pad] {
        &self.sequence
    }

    /// The sequence in the order it has to be answered.
    pub fn expected(&self) -> Vec<Pad> {
        (0..self.sequence.len()).filter_map(|index| self.expected_at(index)).collect()
    }

    /// The right pad for press number `index` of an answer, from 0. `None` past the end of the sequence.
    fn expected_at(&self, index: usize) -> Option<Pad> {
        match self.rules.order {
            Order::Forwards => self.sequence.get(index).copied(),
            Order::Backwards => self.sequence.iter().copied().nth_back(index),
        }
    }

    /// How many lights of the latest attempt were repeated.
    pub fn answered(&self) -> usize {
        self.answered
    }

    /// In the player's turn: the pad that is due, and since when it has been.
    pub fn awaited(&self) -> Option<(Pad, Moment)> {
        if self.phase != Phase::Listening {
            return None;
        }
        Some((self.expected_at(self.answered)?, self.waiting_since))
    }

    /// The miss that ended the latest attempt.
    pub fn slip(&self) -> Option<Slip> {
        self.slip
    }

    /// How many wrong pads and timeouts there have been.
    pub fn slips(&self) -> u32 {
        self.slips
    }

    /// How many of those came since a round was last completed.
    pub fn slips_in_round(&self) -> u32 {
        self.slips_in_round
    }

    /// In the first countdown: the sequence that it leads to.
    pub fn opening_sequence(&self) -> Option<Vec<Pad>> {
        let mut dealer = self.dealer.clone();
        let is_counting_down = self.round == 0 && matches!(self.phase, Phase::Countdown(_));
        is_counting_down.then(|| (0..self.rules.first).map(|_| dealer.light(self.in_play)).collect())
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub fn in_play(&self) -> PadSet {
        self.in_play
    }

    /// Decides the game, and returns the step that leads to its ending.
    fn finish(&mut self, outcome: Outcome) -> Next {
        self.outcome = Some(outcome);
        Next::Finish
    }
}
