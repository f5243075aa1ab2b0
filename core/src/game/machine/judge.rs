//! What a press earns, and what a miss costs.

use super::Game;
use super::phase::{Deal, Next, Phase};
use crate::game::cue_lists;
use crate::game::outcome::{Outcome, Slip};
use crate::game::pad::{Pad, PadSet};
use crate::game::press::Press;
use crate::game::rules::{Growth, Limit, Miss};
use crate::game::staircase::{TRIALS, Trial};

impl Game {
    /// Deals with a press in the player's turn: a miss, a right press, or in 1978's game 2 the pad that is added.
    pub(super) fn judge(&mut self, pad: Pad) {
        self.timeouts_in_a_row = 0;
        if self.phase == Phase::Listening && self.expected_at(self.answered) != Some(pad) {
            return self.miss(Some(pad));
        }
        let press = Press::after(self.press, pad, self.now);
        self.press = Some(press);
        self.waiting_since = self.now;
        self.answered += 1;

        let next = if self.phase == Phase::Adding {
            self.sequence.push(pad);
            Some(Next::Round(Deal::Next))
        } else {
            self.scorer.credit_press(self.answered);
            if self.answered == self.sequence.len() { self.complete_round() } else { None }
        };
        match next {
            Some(next) => self.enter(Phase::Holding(next), Some(press.held_until())),
            None if self.rules.limit == Limit::PerPress => {
                self.deadline = self.time_allowed().map(|allowed| self.now + allowed);
            }
            None => {}
        }
    }

    /// The whole sequence has been repeated. Returns what follows, or `None` if the turn goes on because the
    /// player has a pad to add.
    fn complete_round(&mut self) -> Option<Next> {
        self.seats.credit_round();
        self.slips_in_round = 0;
        self.scorer.credit_sequence(&self.sequence, self.now - self.dark_since);
        let is_party = self.rules.seats > 1;
        let at_goal = self.rules.goal.is_some_and(|goal| self.sequence.len() >= goal);
        if at_goal || (is_party && self.seats.left() == 1) {
            return Some(self.finish(Outcome::Won));
        }
        match self.rules.growth {
            Growth::By(_) if is_party => Some(Next::HandOver(Deal::Next)),
            Growth::By(_) => Some(Next::Round(Deal::Next)),
            Growth::Staircase => Some(self.end_trial(true)),
            Growth::PlayerAdds => {
                self.phase = Phase::Adding;
                None
            }
        }
    }

    /// Notes a miss, takes what it costs in this mode, and sounds it. `pressed` is `None` when time ran out.
    pub(super) fn miss(&mut self, pressed: Option<Pad>) {
        let slip = Slip { due: self.expected_at(self.answered), pressed };
        self.slip = Some(slip);
        self.slips += 1;
        self.slips_in_round += 1;
        self.press = None;
        self.timeouts_in_a_row += u32::from(pressed.is_none());

        let next = match self.rules.miss {
            Miss::Loses => return self.lose(Outcome::Lost),
            Miss::Retries { strict } => Next::Round(if strict { Deal::Restart } else { Deal::Again }),
            Miss::CostsLife => {
                self.seats.lose_life(self.round);
                if self.seats.left() == 0 {
                    return self.lose(Outcome::Lost);
                }
                Next::Round(Deal::Again)
            }
            Miss::SeatOut => {
                self.seats.lose_life(self.round);
                if self.seats.left() == 0 {
                    return self.lose(Outcome::Ended);
                }
                Next::HandOver(Deal::Again)
            }
            Miss::PadOut => {
                self.in_play = self.in_play.without(slip.culprit().map_or(PadSet::NONE, PadSet::only));
                if self.in_play.iter().count() == 1 {
                    self.finish(Outcome::Won)
                } else {
                    Next::Round(Deal::Restart)
                }
            }
            Miss::NextTrial => self.end_trial(false),
        };
        let cues = match self.rules.miss {
            Miss::CostsLife => cue_lists::gentle_miss(&self.rules, self.now),
            Miss::Retries { .. } => cue_lists::razz(pressed.map_or(PadSet::NONE, PadSet::only), self.now),
            _ => cue_lists::razz(PadSet::NONE, self.now),
        };
        self.play(Phase::Razz(next), cues);
    }

    /// Notes how one of Span's trials went. Returns what follows: another trial, or after the last the ending.
    fn end_trial(&mut self, correct: bool) -> Next {
        self.trials.push(Trial { length: self.sequence.len(), correct });
        if self.trials.len() < TRIALS { Next::Round(Deal::Next) } else { self.finish(Outcome::Ended) }
    }

    /// Decides the game, and plays the buzz and the flashes. `outcome` is `Ended` where a Party is drawn.
    fn lose(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        self.play(Phase::Ending, cue_lists::loss(self.now, self.dark_since));
        self.deadline = Some(self.now + cue_lists::LOSS);
    }
}
