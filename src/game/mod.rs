//! The game in plain Rust: a state machine that is told the time and a seed.

mod aids;
mod console;
mod cue;
mod dealer;
mod machine;
mod modes;
mod pad;
mod phrases;
mod press;
mod record;
mod replay;
mod rules;
mod score;
mod seats;
mod staircase;
mod time;
mod variant;
mod view;

#[cfg(test)]
pub mod tests;

pub use aids::{Aids, Patience};
pub use console::Console;
pub use cue::{Phrase, Tone};
pub use machine::{Game, Input, Outcome, SecondLook, Slip};
pub use modes::{MODES, Mode, ModeOption, Seeding};
pub use pad::{Pad, PadSet, Place};
pub use press::LONGEST_PRESS;
pub use record::{Record, RecordError};
pub use rules::{Growth, Miss, Order, Panel, Rules};
pub use score::{Score, Scoring};
pub use seats::Placing;
pub use staircase::{TRIALS, Trial};
pub use time::{Millis, Moment};
pub use variant::Variant;
pub use view::{Deadlines, Prompt, Stage, Timer, View};
