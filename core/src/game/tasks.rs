//! Ready-made choices of Practice's options, and the step that follows each.

use serde::{Deserialize, Serialize};

use super::modes::{Mode, SLOW_PACE, STEADY_PACE};
use super::options::OptionKey;
use super::variant::Variant;

/// The longest first round, and the highest goal, that Practice offers.
const LONGEST: u8 = 99;

/// A task with a name of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    FirstSteps,
    NoPressure,
    InThrees,
}

impl Task {
    pub const ALL: [Self; 3] = [Self::FirstSteps, Self::NoPressure, Self::InThrees];

    /// The named task with exactly these options, if there is one.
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

impl Variant {
    /// Whether it is a slow Practice task with endless lives, as First steps and the steps after it are.
    pub fn is_gentle_task(self) -> bool {
        self.mode() == Mode::Practice
            && self.value(OptionKey::Pace) == Some(SLOW_PACE)
            && self.value(OptionKey::Lives) == Some(0)
    }
}

/// Practice that is won by repeating one sequence of `length`, which is played in groups of three.
pub fn drill_task(length: usize) -> Variant {
    let length = length.min(LONGEST.into()) as u8;
    Variant::from(Mode::Practice)
        .with(OptionKey::From, length)
        .with(OptionKey::To, length)
        .with(OptionKey::Group, 3)
}

/// A task in threes that starts just under the length that a player usually reaches.
pub fn task_near(usual: f64) -> Variant {
    Task::InThrees.variant().with(OptionKey::From, (usual - 1.0).clamp(1.0, LONGEST.into()) as u8)
}

/// What makes a task harder than the one that was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TaskStep {
    Pads(u8),
    Goal(u8),
}

impl TaskStep {
    /// One more pad until there are four, and then a goal three beyond the length that was `reached`. `None`
    /// if `task` is not Practice, or nothing harder can be set.
    pub fn after(task: Variant, reached: u32) -> Option<Self> {
        let pads = task.value(OptionKey::Pads)?;
        let reached = u8::try_from(reached).ok()?;
        if pads < 4 {
            return Some(Self::Pads(pads + 1));
        }
        (reached < LONGEST).then(|| Self::Goal((reached + 3).min(LONGEST)))
    }

    /// `task` with this one change.
    pub fn applied_to(self, task: Variant) -> Variant {
        match self {
            Self::Pads(pads) => task.with(OptionKey::Pads, pads),
            Self::Goal(goal) => task.with(OptionKey::To, goal),
        }
    }
}

/// Practice on a sequence that was missed. It is a detour from another mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    /// The mode to go back to.
    pub from: Variant,
    pub technique: Technique,
}

/// A way to hold a sequence in mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Technique {
    Group,
    Hum,
    /// Attend only to the light that is new.
    Newest,
}

impl Technique {
    /// The technique that suits a slip after `answered` right presses in a sequence of `length`.
    pub fn for_slip(answered: usize, length: usize) -> Self {
        let slipped_on_new_light = length >= 2 && answered + 1 == length;
        if slipped_on_new_light {
            return Self::Newest;
        }
        // Grouping in threes needs at least two groups.
        if length >= 6 { Self::Group } else { Self::Hum }
    }
}
