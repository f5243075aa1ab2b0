//! Plays a record back through the same machine that played it live.
//!
//! The player's timing is kept, with three exceptions: long waits are shortened, every pause takes a
//! second, and a light that would be a pad's fourth within a second is held back until it is safe.

use super::machine::{Game, Input};
use super::outcome::SecondLook;
use super::pad::PadSet;
use super::record::Record;
use super::time::{Millis, Moment};
use super::view::{Deadlines, Prompt, Stage, View, earliest};

const LONGEST_WAIT: Millis = Millis(10_000);
/// Every recorded pause lasts this long. Shorter ones could make the whole board flicker.
const PAUSE: Millis = Millis(1_000);
/// A second, and a margin for timers that fire late.
const SAFE_WINDOW: Millis = Millis(1_020);

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    record: Record,
    shown: Frame,
    /// `None` once the replay has run out.
    coming: Option<Frame>,
    /// For each pad, the last three times that it came on, oldest first.
    onsets: [[Option<Moment>; 3]; 4],
    paused_at: Option<Moment>,
}

/// The game at one of its changes. Its own clock runs from zero.
#[derive(Clone, Debug, PartialEq)]
struct Frame {
    game: Game,
    /// How many of the record's inputs the game has been given.
    inputs_used: usize,
    /// When the frame is shown, on the viewer's clock.
    at: Moment,
    /// The pads that light up with this frame.
    comes_on: PadSet,
}

impl Replay {
    pub fn new(record: Record, now: Moment) -> Self {
        let game = Game::new(record.variant.rules(), record.seed, Moment(0));
        let shown = Frame { game, inputs_used: 0, at: now, comes_on: PadSet::NONE };
        let mut replay = Self { record, shown, coming: None, onsets: Default::default(), paused_at: None };
        replay.coming = replay.next_frame();
        replay.advance(now);
        replay
    }

    pub fn game(&self) -> &Game {
        &self.shown.game
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Shows each frame that is due by `now`, unless the viewer has paused.
    pub fn advance(&mut self, now: Moment) {
        while let Some(frame) = self.coming.take_if(|frame| self.paused_at.is_none() && frame.at <= now) {
            for pad in frame.comes_on.iter() {
                let [_, second, third] = self.onsets[pad as usize];
                self.onsets[pad as usize] = [second, third, Some(frame.at)];
            }
            self.shown = frame;
            self.coming = self.next_frame();
        }
    }

    /// The viewer can pause and resume. Other inputs change nothing.
    pub fn apply(&mut self, input: Input, now: Moment) {
        match (input, self.paused_at) {
            (Input::Pause, None) if self.coming.is_some() => self.paused_at = Some(now),
            (Input::Resume, Some(paused_at)) => {
                let away = now - paused_at;
                self.paused_at = None;
                self.shown.at = self.shown.at + away;
                if let Some(frame) = &mut self.coming {
                    frame.at = frame.at + away;
                }
                for onset in self.onsets.as_flattened_mut().iter_mut().flatten() {
                    *onset = *onset + away;
                }
            }
            _ => {}
        }
    }

    /// The game's own view, with its times moved to the viewer's clock.
    pub fn view(&self) -> View {
        let mut view = self.game().view();
        if let Some(timer) = &mut view.timer {
            timer.ends = timer.ends.filter(|_| self.paused_at.is_none()).map(|ends| ends + self.offset());
        }
        if self.paused_at.is_some() {
            return View {
                stage: Stage::Paused,
                prompt: Prompt::Paused(SecondLook::NotNeeded),
                lit: PadSet::NONE,
                press: None,
                cues: Default::default(),
                deadlines: Deadlines::default(),
                ..view
            };
        }
        View {
            // A recorded pause is only a wait to the viewer, who has nothing to resume.
            stage: if view.stage == Stage::Paused { Stage::Between } else { view.stage },
            cues: view.cues.delayed(self.offset()),
            deadlines: Deadlines {
                flash: self.coming.as_ref().map(|frame| frame.at),
                ..Deadlines::default()
            },
            ..view
        }
    }

    /// From the game's clock to the viewer's.
    fn offset(&self) -> Millis {
        self.shown.at - self.game().now()
    }

    /// The game at its next change, which is a deadline of its own or the next input, whichever is first.
    /// `None` if there is neither.
    fn next_frame(&self) -> Option<Frame> {
        let mut frame = self.shown.clone();
        let before = frame.game.view();
        let recorded = self.record.inputs.get(frame.inputs_used);
        let input_at = recorded.map(|&(at, _)| Moment(0) + at);
        let due = earliest([before.deadlines.earliest(), input_at])?;
        let input = if input_at == Some(due) { recorded.map(|&(_, input)| input) } else { None };

        let wait = match (before.stage, input) {
            (Stage::Paused, Some(Input::Resume | Input::Quit)) => PAUSE,
            (Stage::Paused, _) => Millis::ZERO,
            _ => (due - frame.game.now()).min(LONGEST_WAIT),
        };
        frame.at = frame.at + wait;
        frame.game.advance(due);
        if let Some(input) = input {
            frame.game.apply(input);
            frame.inputs_used += 1;
        }

        // A press on a lit pad dips it, which is as much a flash as coming on from dark.
        let stays_lit = match input {
            Some(Input::Press(pad)) => before.lit.without(PadSet::only(pad)),
            _ => before.lit,
        };
        frame.comes_on = frame.game.view().lit.without(stays_lit);
        // The frame waits until a second has passed since each such pad came on for the third last time.
        for pad in frame.comes_on.iter() {
            if let [Some(third_last), ..] = self.onsets[pad as usize] {
                frame.at = frame.at.max(third_last + SAFE_WINDOW);
            }
        }
        Some(frame)
    }
}
