//! Builds the [`View`] of a game, and works out when it next changes.

use super::Game;
use super::phase::Phase;
use crate::game::cue::CueList;
use crate::game::outcome::Outcome;
use crate::game::pad::{Layout, PadSet};
use crate::game::time::{Millis, Moment};
use crate::game::view::{Deadlines, Prompt, Stage, Timer, View, earliest};

/// Cues appear in the view this long before they begin, so that the first tone can be scheduled on the
/// audio clock like the others. It is short because the audio clock drifts from the game's.
const LOOKAHEAD: Millis = Millis(300);

impl Game {
    pub fn view(&self) -> View {
        let over = self.is_over();
        let pressed = self.press.map_or(PadSet::NONE, |press| PadSet::only(press.pad));
        let (stage, prompt) = self.stage_and_prompt();
        let is_flashing_loss = self.phase == Phase::Ending && self.outcome != Some(Outcome::Won);
        let speaks = self.aids.spoken && self.phase == Phase::Listening && self.shown;
        let length = self.sequence.len().max(self.rules.first);
        let cues_begun = self.cues.0.iter().filter(|cue| cue.start <= self.now).count();
        let is_lost = self.outcome == Some(Outcome::Lost);
        View {
            stage,
            prompt,
            green: !over && !is_flashing_loss,
            lit: self.cues.lit_at(self.now).union(pressed),
            press: self.press,
            layout: if over { Layout::HOME } else { self.layout },
            in_play: if over { self.rules.pads_in_use() } else { self.in_play },
            score: self.score(),
            round: self.round,
            length: self.sequence.len(),
            shown: if self.phase == Phase::Showing { cues_begun } else { 0 },
            answered: self.answered,
            due: if is_lost { self.slip.and_then(|slip| slip.due) } else { None },
            timer: self.timer(),
            interval: self.rules.beat(length, self.aids).interval,
            playback: self.rules.playback_time(length, self.aids),
            seats: self.seats.all().to_vec(),
            seat: self.seats.turn(),
            spoken: if speaks { self.sequence.clone() } else { Vec::new() },
            cues: self.current_or_coming_cues(),
            deadlines: self.deadlines(),
        }
    }

    /// When the view next changes by itself, for each of the store's three timers.
    pub fn deadlines(&self) -> Deadlines {
        let light = earliest([self.cues.edge_after(self.now), self.press.map(|press| press.lit_until())]);
        let lookahead = self.lookahead_at().filter(|&due| due > self.now);
        let flash = earliest([light, lookahead]);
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

    /// The time limit as the board shows it: running in a turn, 0 after a timeout, and otherwise full. `None`
    /// where there is no limit.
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

    /// Until the phase ends, rounded up. `None` if it has no deadline.
    fn seconds_left(&self) -> Option<i64> {
        Some((self.deadline? - self.now).whole_seconds())
    }

    /// When [`Self::seconds_left`] next goes down by one.
    fn next_second(&self) -> Option<Moment> {
        Some(self.deadline? - Millis::SECOND * (self.seconds_left()? - 1))
    }

    /// When the next phase's cues should appear in the view. `None` unless this phase can lead to a playback.
    fn lookahead_at(&self) -> Option<Moment> {
        let leads_in = matches!(self.phase, Phase::Countdown(_) | Phase::Gap(_) | Phase::HandOver { .. });
        self.deadline.filter(|_| leads_in).map(|deadline| deadline - LOOKAHEAD)
    }

    /// This phase's cues, or in its last 300 ms those of the next, which a copy of the game is run on to find.
    fn current_or_coming_cues(&self) -> CueList {
        if let Some(due) = self.lookahead_at().filter(|&due| due <= self.now) {
            let mut ahead = self.clone();
            ahead.advance(due + LOOKAHEAD);
            return ahead.cues;
        }
        self.cues.clone()
    }
}
