//! What a game shows at one moment, and when that next changes.

use super::cue::CueList;
use super::outcome::{Outcome, SecondLook, Slip};
use super::pad::{Layout, Pad, PadSet};
use super::press::Press;
use super::score::Score;
use super::seats::SeatProgress;
use super::time::{Millis, Moment};

/// What the board is doing, in outline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    Off,
    #[default]
    Idle,
    Countdown,
    Showing,
    Listening,
    Between,
    Paused,
    Over,
}

impl Stage {
    /// A game or a replay has begun and is not over.
    pub fn under_way(self) -> bool {
        !matches!(self, Self::Off | Self::Idle | Self::Over)
    }
}

/// What the player needs to be told. The page chooses the words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prompt {
    SwitchOn,
    #[default]
    Start,
    /// With the seconds left.
    Countdown(i64),
    Watch,
    PadsMoving,
    Repeat,
    AddOne,
    Correct,
    /// The buzz of a miss is sounding.
    Missed(Slip),
    /// The quiet after that buzz.
    AfterMiss(Slip),
    /// Party waits for the next player to press Ready.
    HandOver,
    /// They have pressed it, and the lights are about to begin.
    GetReady,
    Paused(SecondLook),
    Finished(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub allowed: Millis,
    pub seconds_left: i64,
    /// When the time will be up. `None` unless the timer is counting down.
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
    /// Whether the status light is green rather than red.
    pub green: bool,
    pub lit: PadSet,
    pub press: Option<Press>,
    pub layout: Layout,
    /// The pads that can be pressed.
    pub in_play: PadSet,
    pub score: Score,
    /// 0 until the first round is dealt.
    pub round: u32,
    /// How many lights the sequence has.
    pub length: usize,
    /// How many lights of the playback have begun.
    pub shown: usize,
    /// How many lights of this attempt have been repeated.
    pub answered: usize,
    /// After a loss: the pad that should have been pressed.
    pub due: Option<Pad>,
    /// `None` where there is no time limit.
    pub timer: Option<Timer>,
    /// From one light's start to the next one's, in this round.
    pub interval: Millis,
    /// How long the round's sequence takes to play.
    pub playback: Millis,
    pub seats: Vec<SeatProgress>,
    /// The index of the seat whose turn it is.
    pub seat: usize,
    /// The sequence that was just played, for a player who has it read out.
    pub spoken: Vec<Pad>,
    /// What is sounding, or is about to.
    pub cues: CueList,
    pub deadlines: Deadlines,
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

/// The first of the moments that are given. `None` if none is.
pub(super) fn earliest<const N: usize>(moments: [Option<Moment>; N]) -> Option<Moment> {
    moments.into_iter().flatten().min()
}
