//! What the board shows and when it next changes: all that the page may know of a game.

use super::aids::Aids;
use super::cue::Phrase;
use super::machine::{Outcome, SecondLook, Slip};
use super::pad::{Layout, Pad, PadSet};
use super::press::Press;
use super::rules::{Growth, Rules};
use super::score::Score;
use super::staircase;
use super::time::{Millis, Moment};

/// The page contract's `data-phase`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Off,
    Idle,
    Countdown,
    Showing,
    Listening,
    Between,
    Paused,
    Over,
}

impl Stage {
    pub fn name(self) -> &'static str {
        ["off", "idle", "countdown", "showing", "listening", "between", "paused", "over"][self as usize]
    }

    /// A game or a replay has begun and is not over.
    pub fn under_way(self) -> bool {
        !matches!(self, Self::Off | Self::Idle | Self::Over)
    }
}

/// What the player needs to be told. The page chooses the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    SwitchOn,
    Start,
    /// With the seconds left.
    Countdown(i64),
    Watch,
    PadsMoving,
    Repeat,
    AddOne,
    Correct,
    /// The razz is sounding.
    Missed(Slip),
    /// The quiet after the razz.
    AfterMiss(Slip),
    HandOver,
    GetReady,
    Paused(SecondLook),
    Finished(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub allowed: Millis,
    pub seconds_left: i64,
    /// While the timer runs: when it will be out.
    pub ends: Option<Moment>,
}

impl Timer {
    pub(super) fn full(allowed: Millis) -> Self {
        Self { allowed, seconds_left: allowed.whole_seconds(), ends: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub stage: Stage,
    pub prompt: Prompt,
    /// The status light.
    pub green: bool,
    pub lit: PadSet,
    pub press: Option<Press>,
    pub layout: Layout,
    pub in_play: PadSet,
    pub score: Score,
    /// 0 until the first round is dealt.
    pub round: u32,
    pub length: usize,
    pub answered: usize,
    pub timer: Option<Timer>,
    pub interval: Millis,
    pub seat: usize,
    /// The sequence that was just played, for a player who has it read out.
    pub spoken: Vec<Pad>,
    /// What is sounding, or is about to.
    pub phrase: Phrase,
    pub deadlines: Deadlines,
}

impl View {
    /// A board with no game on it.
    pub(super) fn idle(rules: &Rules, aids: Aids) -> Self {
        let first = if rules.growth == Growth::Staircase { staircase::next_length(&[]) } else { 1 };
        Self {
            stage: Stage::Idle,
            prompt: Prompt::Start,
            green: false,
            lit: PadSet::NONE,
            press: None,
            layout: Layout::HOME,
            in_play: PadSet::ALL,
            score: Score(0),
            round: 0,
            length: 0,
            answered: 0,
            timer: rules.time_allowed(first, aids).map(Timer::full),
            interval: rules.beat(first, aids).interval,
            seat: 0,
            spoken: Vec::new(),
            phrase: Phrase::default(),
            deadlines: Deadlines::default(),
        }
    }
}

/// When the view next changes by itself. Each lies in the future.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deadlines {
    /// A light, or the end of a gap.
    pub flash: Option<Moment>,
    /// The next number of the countdown.
    pub countdown: Option<Moment>,
    /// The next second of the time limit.
    pub inactivity: Option<Moment>,
}

impl Deadlines {
    pub fn earliest(self) -> Option<Moment> {
        earliest([self.flash, self.countdown, self.inactivity])
    }
}

pub(super) fn earliest<const N: usize>(moments: [Option<Moment>; N]) -> Option<Moment> {
    moments.into_iter().flatten().min()
}
