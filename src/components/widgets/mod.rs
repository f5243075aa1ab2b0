//! Small parts that know nothing of the game.

mod buttons;
mod chart;
mod fields;
mod text;

pub use buttons::{Button, Icon};
pub use chart::{Bar, BarChart};
pub use fields::{NameField, Radios};
pub use text::{Line, Section, Status, Table};
