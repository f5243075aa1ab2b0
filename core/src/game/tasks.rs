//! Ready-made choices of Practice's options.

use super::modes::{Mode, SLOW_PACE, STEADY_PACE};
use super::options::OptionKey;
use super::variant::Variant;

/// The longest first round that Practice offers.
const LONGEST_START: usize = 99;

/// A task with a name of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    FirstSteps,
    NoPressure,
    InThrees,
}

impl Task {
    pub const ALL: [Self; 3] = [Self::FirstSteps, Self::NoPressure, Self::InThrees];

    pub fn of(variant: Variant) -> Option<Self> {
        Self::ALL.into_iter().find(|task| task.variant() == variant)
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::FirstSteps => "first_steps",
            Self::NoPressure => "no_pressure",
            Self::InThrees => "in_threes",
        }
    }

    pub fn variant(self) -> Variant {
        let practice = Variant::from(Mode::Practice);
        match self {
            Self::FirstSteps => practice
                .with(OptionKey::To, 5)
                .with(OptionKey::Pace, SLOW_PACE)
                .with(OptionKey::Lives, 0)
                .with(OptionKey::Pads, 3),
            Self::NoPressure => practice,
            Self::InThrees => practice
                .with(OptionKey::From, 3)
                .with(OptionKey::Add, 3)
                .with(OptionKey::Group, 3)
                .with(OptionKey::Pace, STEADY_PACE),
        }
    }
}

/// Practice that begins at `length`, in groups of three.
pub fn practice_task(length: usize) -> Variant {
    Variant::from(Mode::Practice)
        .with(OptionKey::From, length.min(LONGEST_START) as u8)
        .with(OptionKey::Group, 3)
}
