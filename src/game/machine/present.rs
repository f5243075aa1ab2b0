//! A game's view.

use super::phase::Phase;
use super::{Game, Outcome};
use crate::game::cue::Phrase;
use crate::game::pad::{Layout, PadSet};
use crate::game::time::{Millis, Moment};
use crate::game::view::{Deadlines, Prompt, Stage, Timer, View, earliest};

/// A phrase is announced this long before it begins, so that its first tone can be booked on the
/// audio clock like the others. Much longer, and the two clocks would have time to drift.
const NOTICE: Millis = Millis(300);

impl Game {
    pub fn view(&self) -> View {
        let over = self.is_over();
        let pressed = self.press.map_or(PadSet::NONE, |press| PadSet::only(press.pad));
        let (stage, prompt) = self.stage_and_prompt();
        let beaten = self.phase == Phase::Ending && self.outcome != Some(Outcome::Won);
        let speaks = self.aids.spoken && self.phase == Phase::Listening && self.shown;
        View {
            stage,
            prompt,
            green: !over && !beaten,
            lit: self.phrase.lit_at(self.now).union(pressed),
            press: self.press,
            layout: if over { Layout::HOME } else { self.layout },
            in_play: if over { PadSet::ALL } else { self.in_play },
            score: self.score(),
            round: self.round,
            length: self.sequence.len(),
            answered: self.answered,
            timer: self.timer(),
            interval: self.rules.beat(self.sequence.len(), self.aids).interval,
            seat: self.seats.turn(),
            spoken: if speaks { self.sequence.clone() } else { Vec::new() },
            phrase: self.current_or_coming_phrase(),
            deadlines: self.deadlines(),
        }
    }

    pub fn deadlines(&self) -> Deadlines {
        let light = earliest([self.phrase.edge_after(self.now), self.press.map(|press| press.lit_until())]);
        let notice = self.notice_due().filter(|&due| due > self.now);
        let flash = earliest([light, notice]);
        match self.phase {
            Phase::Countdown(_) => Deadlines { flash, countdown: self.next_second(), inactivity: None },
            Phase::Listening | Phase::Adding => {
                Deadlines { flash, countdown: None, inactivity: self.next_second() }
            }
            _ => Deadlines { flash: earliest([flash, self.deadline]), ..Deadlines::default() },
        }
    }

    fn stage_and_prompt(&self) -> (Stage, Prompt) {
        let finished = Prompt::Finished(self.outcome.unwrap_or(Outcome::Ended));
        match self.phase {
            Phase::Countdown(_) => (Stage::Countdown, Prompt::Countdown(self.seconds_left().unwrap_or(0))),
            Phase::Showing => (Stage::Showing, Prompt::Watch),
            Phase::Moving => (Stage::Showing, Prompt::PadsMoving),
            Phase::Listening => (Stage::Listening, Prompt::Repeat),
            Phase::Adding => (Stage::Listening, Prompt::AddOne),
            Phase::Razz(_) => (Stage::Between, self.slip.map_or(Prompt::Correct, Prompt::Missed)),
            Phase::Holding(_) | Phase::Gap(_) => {
                (Stage::Between, self.slip.map_or(Prompt::Correct, Prompt::AfterMiss))
            }
            Phase::HandOver { ready: false, .. } => (Stage::Between, Prompt::HandOver),
            Phase::HandOver { ready: true, .. } => (Stage::Between, Prompt::GetReady),
            Phase::Ending => (Stage::Between, finished),
            Phase::Paused { mid_round, .. } => (Stage::Paused, Prompt::Paused(self.second_look(mid_round))),
            Phase::Over => (Stage::Over, finished),
        }
    }

    fn timer(&self) -> Option<Timer> {
        let full = Timer::full(self.time_allowed()?);
        Some(match (self.phase, self.seconds_left()) {
            (Phase::Listening | Phase::Adding, Some(seconds)) => {
                Timer { seconds_left: seconds.min(full.seconds_left), ends: self.deadline, ..full }
            }
            (Phase::Razz(_) | Phase::Ending | Phase::Over, _)
                if self.slip.is_some_and(|slip| slip.pressed.is_none()) =>
            {
                Timer { seconds_left: 0, ..full }
            }
            _ => full,
        })
    }

    fn seconds_left(&self) -> Option<i64> {
        Some((self.deadline? - self.now).whole_seconds())
    }

    fn next_second(&self) -> Option<Moment> {
        Some(self.deadline? - Millis::SECOND * (self.seconds_left()? - 1))
    }

    fn notice_due(&self) -> Option<Moment> {
        let leads_in = matches!(self.phase, Phase::Countdown(_) | Phase::Gap(_) | Phase::HandOver { .. });
        self.deadline.filter(|_| leads_in).map(|deadline| deadline - NOTICE)
    }

    fn current_or_coming_phrase(&self) -> Phrase {
        if self.notice_due().is_some_and(|due| due <= self.now) {
            let mut ahead = self.clone();
            ahead.advance(self.now + NOTICE);
            return ahead.phrase;
        }
        self.phrase.clone()
    }
}
