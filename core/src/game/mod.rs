//! The game in plain Rust: a state machine that is told the time and a seed.

mod aids;
mod chimes;
mod console;
mod cue;
mod cue_lists;
mod dealer;
mod machine;
mod modes;
mod options;
mod outcome;
mod pad;
mod press;
mod record;
mod replay;
mod rules;
mod score;
mod seats;
mod staircase;
mod tasks;
mod time;
mod variant;
mod view;

#[cfg(test)]
pub mod tests;

pub use aids::{Aids, Patience};
pub use chimes::Chime;
pub use console::Console;
pub use cue::{CueList, Tone};
pub use machine::{COUNTDOWN, Game, Input};
pub use modes::{LEVELS, Mode, level_at};
pub use options::{ModeOption, OptionKey, Values};
pub use outcome::{Outcome, SecondLook, Slip};
pub use pad::{Layout, Pad, PadSet, Place};
pub use press::{LONGEST_PRESS, Press};
pub use record::{Record, RecordError};
pub use replay::Replay;
pub use rules::{Growth, Miss, Order, Panel, Rules};
pub use score::{Score, Scoring};
pub use seats::{MAX_SEATS, Placing, SeatProgress};
pub use staircase::{TRIALS, Trial};
pub use tasks::{Drill, Task, TaskStep, Technique, drill_task, task_near};
pub use time::{Millis, Moment};
pub use variant::Variant;
pub use view::{Deadlines, Prompt, Stage, Timer, View};
