//! The phases of a game, and what follows each when its time is up.

use super::Game;
use crate::game::cue::CueList;
use crate::game::cue_lists;
use crate::game::outcome::Outcome;
use crate::game::rules::{Growth, Limit};
use crate::game::staircase;
use crate::game::time::{Millis, Moment};

pub const COUNTDOWN: Millis = Millis(3_000);
/// The wait before a playback that follows the buzz of a miss, or Ready.
pub const BREATH: Millis = Millis(1_000);
/// How long Bounce's pads take to change places.
const MOVE: Millis = Millis(600);
/// From the last light's going dark to the start of a per-press limit.
const GRACE: Millis = Millis(1_000);
/// From the winning release to the show. The pad is dark by then.
const BEFORE_SHOW: Millis = Millis(500);
/// Where misses never end the game, it pauses itself after this many timeouts in a row.
const TIMEOUTS_TO_PAUSE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Countdown(Deal),
    /// Simon plays the sequence.
    Showing,
    /// The pads are changing places.
    Moving,
    /// The player's turn.
    Listening,
    /// The sequence has been repeated, and any pad extends it.
    Adding,
    /// A round's last pad is still down.
    Holding(Next),
    /// The buzz of a miss is sounding.
    Razz(Next),
    /// The quiet between two attempts.
    Gap(Next),
    /// Waiting for Ready, and then for the second that follows it.
    HandOver {
        deal: Deal,
        ready: bool,
    },
    /// The flashes of a loss or the show of a win.
    Ending,
    Paused {
        next: Next,
        /// A playback or a turn was interrupted, so resuming shows the round again.
        mid_round: bool,
    },
    Over,
}

/// What comes once the present attempt is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Round(Deal),
    HandOver(Deal),
    Finish,
}

/// How an attempt gets its sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// The following round.
    Next,
    /// This round once more.
    Again,
    /// Round 1 of a new sequence.
    Restart,
    /// No sequence: the player still has a pad to add.
    Add,
}

impl Game {
    /// Enters a phase with no lights or tones. With no `deadline`, it lasts until the player does something.
    pub(super) fn enter(&mut self, phase: Phase, deadline: Option<Moment>) {
        self.phase = phase;
        self.deadline = deadline;
        self.cues = CueList::default();
    }

    /// Enters a phase that lasts as long as its cues. Pads that the mode does not use stay dark.
    pub(super) fn play(&mut self, phase: Phase, mut cues: CueList) {
        for cue in &mut cues.0 {
            cue.lights = cue.lights.intersection(self.rules.pads_in_use());
        }
        self.enter(phase, cues.end());
        self.cues = cues;
    }

    /// The present phase has run out, so this enters the one that follows it.
    pub(super) fn leave_phase(&mut self) {
        match self.phase {
            Phase::Countdown(deal) | Phase::HandOver { deal, .. } | Phase::Gap(Next::Round(deal)) => {
                self.deal(deal);
            }
            Phase::Showing if self.rules.pads_move => {
                self.layout = self.dealer.rearrange(self.layout);
                self.enter(Phase::Moving, Some(self.now + MOVE));
            }
            Phase::Showing | Phase::Moving => self.listen(Phase::Listening),
            Phase::Listening | Phase::Adding => self.miss(None),
            Phase::Holding(next) => {
                let rest = if next == Next::Finish { BEFORE_SHOW } else { self.rules.rest };
                self.enter(Phase::Gap(next), Some(self.now + rest));
            }
            Phase::Razz(next) if self.timeouts_in_a_row >= TIMEOUTS_TO_PAUSE && self.rules.is_endless() => {
                self.enter(Phase::Paused { next, mid_round: false }, None);
            }
            Phase::Razz(next) => self.enter(Phase::Gap(next), Some(self.now + BREATH)),
            Phase::Gap(Next::HandOver(deal)) => {
                self.seats.pass();
                self.enter(Phase::HandOver { deal, ready: false }, None);
            }
            Phase::Gap(Next::Finish) if self.outcome == Some(Outcome::Won) => self.celebrate(),
            Phase::Gap(Next::Finish) | Phase::Ending | Phase::Paused { .. } | Phase::Over => {
                self.enter(Phase::Over, None);
            }
        }
    }

    /// Begins an attempt: makes the sequence as long as the round needs, and plays it.
    fn deal(&mut self, deal: Deal) {
        match deal {
            Deal::Add => return self.listen_unprompted(Phase::Adding),
            Deal::Again => {}
            Deal::Next | Deal::Restart => {
                if deal == Deal::Restart {
                    self.round = 0;
                    self.sequence.clear();
                }
                self.round += 1;
                self.scorer.begin_round();
            }
        }
        self.answered = 0;
        self.slip = None;

        let length = match self.rules.growth {
            Growth::By(step) => self.rules.first + step * (self.round as usize - 1),
            Growth::PlayerAdds if deal == Deal::Next && self.round > 1 => {
                return self.listen_unprompted(Phase::Listening);
            }
            Growth::PlayerAdds => 1,
            Growth::Staircase => {
                self.sequence.clear();
                staircase::next_length(&self.trials)
            }
        };
        while self.sequence.len() < length {
            self.sequence.push(self.dealer.light(self.in_play));
        }
        self.play(Phase::Showing, cue_lists::playback(&self.sequence, &self.rules, self.aids, self.now));
        self.dark_since = self.deadline.unwrap_or(self.now);
        self.shown = true;
    }

    /// Opens the player's turn, with its time limit if there is one. `phase` is `Listening` or `Adding`.
    fn listen(&mut self, phase: Phase) {
        self.waiting_since = self.now;
        let from = if self.rules.limit == Limit::PerPress { self.dark_since + GRACE } else { self.now };
        self.enter(phase, self.time_allowed().map(|allowed| from + allowed));
    }

    /// Opens a turn that has no playback before it, as in 1978's game 2. It is timed as if one had just ended.
    fn listen_unprompted(&mut self, phase: Phase) {
        self.dark_since = self.now;
        self.shown = false;
        self.listen(phase);
    }

    /// The time limit for a press or for the round, whichever the mode has. `None` if there is none.
    pub(super) fn time_allowed(&self) -> Option<Millis> {
        self.rules.time_allowed(self.sequence.len().max(1), self.aids)
    }

    /// In 1978's game 2, between adding a pad and the next turn: when that turn opens. Otherwise `None`.
    pub fn unprompted_turn_at(&self) -> Option<Moment> {
        let is_before_turn =
            self.rules.growth == Growth::PlayerAdds && self.phase == Phase::Gap(Next::Round(Deal::Next));
        if is_before_turn { self.deadline } else { None }
    }

    /// Whether, in 1978's game 2, the pad that the player has just added is still down.
    pub fn is_holding_added_pad(&self) -> bool {
        self.rules.growth == Growth::PlayerAdds && self.phase == Phase::Holding(Next::Round(Deal::Next))
    }

    /// Plays the show for a win.
    fn celebrate(&mut self) {
        // Only 1978's game 3 is won by a slip, which leaves one pad in play. The show is then that pad's.
        let survivor = if self.slip.is_some() { self.in_play.iter().next() } else { None };
        match survivor.or(self.sequence.last().copied()) {
            Some(last) => self.play(Phase::Ending, cue_lists::win(&self.rules, last, self.now)),
            None => self.enter(Phase::Over, None),
        }
    }
}
