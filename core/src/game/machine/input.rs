//! What a player can do to a game.

use super::Game;
use super::phase::{BREATH, COUNTDOWN, Deal, Next, Phase};
use crate::game::aids::Aids;
use crate::game::outcome::{Outcome, SecondLook};
use crate::game::pad::Pad;
use crate::game::rules::Miss;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Pad),
    /// Lets go of the latest press.
    Release,
    Pause,
    Resume,
    Quit,
    /// In Party, the next player is ready for their turn.
    Ready,
    /// Encore's Strict button was switched on or off.
    Strict(bool),
    /// Accepted during a countdown, a pause or a hand-over.
    Aids(Aids),
}

impl Game {
    /// Applies `input` at the time last given. Returns `false`, and changes nothing, if it has no
    /// meaning in this phase.
    pub fn apply(&mut self, input: Input) -> bool {
        match (input, self.phase) {
            (_, Phase::Over) => return false,
            (Input::Press(pad), Phase::Listening | Phase::Adding) if self.in_play.contains(pad) => {
                self.judge(pad)
            }
            (Input::Release, _) => return self.release(),
            (Input::Pause, _) => return self.pause(),
            (Input::Resume, Phase::Paused { next, mid_round }) => self.resume(next, mid_round),
            (Input::Quit, _) => self.stop(),
            (Input::Ready, Phase::HandOver { deal, ready: false }) => {
                self.enter(Phase::HandOver { deal, ready: true }, Some(self.now + BREATH));
            }
            // Accepted only where Strict exists, and is in its other position.
            (Input::Strict(strict), _) if self.rules.miss == Miss::Retries { strict: !strict } => {
                self.rules.miss = Miss::Retries { strict };
                if !strict && self.outcome.is_none() {
                    self.scorer.end_strict(self.ranked_score());
                }
            }
            (
                Input::Aids(aids),
                Phase::Countdown(_) | Phase::Paused { .. } | Phase::HandOver { ready: false, .. },
            ) if aids != self.aids => {
                self.aids = aids;
                if self.rules.is_assisted_by(aids) {
                    self.scorer.assist(self.secured_score(), self.round);
                }
            }
            _ => return false,
        }
        true
    }

    /// Lets go of the latest press, which ends the round if it was the last. Returns whether a pad was held.
    fn release(&mut self) -> bool {
        let now = self.now;
        let released = self.press.as_mut().is_some_and(|press| press.release(now));
        if released && matches!(self.phase, Phase::Holding(_)) {
            self.leave_phase();
        }
        self.set_time(now);
        released
    }

    /// Pauses the game, and notes what resuming will lead to. Returns `false` if it is paused or over already.
    fn pause(&mut self) -> bool {
        if matches!(self.phase, Phase::Paused { .. } | Phase::Over) {
            return false;
        }
        // Once the game is decided, pausing skips the rest of its ending.
        if self.outcome.is_some() {
            self.stop();
            return true;
        }
        let mid_round = matches!(self.phase, Phase::Showing | Phase::Moving | Phase::Listening);
        let next = match self.phase {
            Phase::Showing | Phase::Moving | Phase::Listening => Next::Round(Deal::Again),
            Phase::Adding => Next::Round(Deal::Add),
            Phase::Countdown(deal) => Next::Round(deal),
            Phase::HandOver { deal, .. } => Next::HandOver(deal),
            Phase::Holding(next) | Phase::Razz(next) | Phase::Gap(next) => {
                // The turn would have passed at the end of the gap, which pausing cuts out.
                if matches!(next, Next::HandOver(_)) {
                    self.seats.pass();
                }
                next
            }
            Phase::Ending | Phase::Paused { .. } | Phase::Over => Next::Finish,
        };
        self.press = None;
        self.enter(Phase::Paused { next, mid_round }, None);
        true
    }

    /// Goes on to `next`. If the pause came `mid_round`, the round is shown again, which is free only once.
    fn resume(&mut self, next: Next, mid_round: bool) {
        if self.second_look(mid_round) == SecondLook::Assisted {
            self.scorer.assist(self.secured_score(), self.round);
        }
        self.scorer.looked_again |= mid_round;
        self.timeouts_in_a_row = 0;
        match next {
            Next::Round(deal) => self.enter(Phase::Countdown(deal), Some(self.now + COUNTDOWN)),
            // A hand-over waits for Ready, so it needs no countdown.
            Next::HandOver(deal) => self.enter(Phase::HandOver { deal, ready: false }, None),
            Next::Finish => self.stop(),
        }
    }

    /// What it would cost to resume from a pause that did, or did not, come `mid_round`.
    pub(super) fn second_look(&self, mid_round: bool) -> SecondLook {
        if !mid_round {
            SecondLook::NotNeeded
        } else if self.scorer.looked_again {
            SecondLook::Assisted
        } else {
            SecondLook::Free
        }
    }

    /// Ends the game at once. One that is not yet decided counts as quit.
    fn stop(&mut self) {
        self.outcome.get_or_insert(Outcome::Ended);
        self.press = None;
        self.enter(Phase::Over, None);
    }
}
