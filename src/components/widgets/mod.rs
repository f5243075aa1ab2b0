//! Small parts that know nothing of the game.

mod buttons;
mod confirm;
mod fields;
pub mod icons;
mod lives;
mod panel;
mod redraw;

pub use buttons::{Button, Icon, IconButton, Status};
pub use confirm::Confirm;
pub use fields::{NameField, Segmented, Switch};
pub use lives::Lives;
pub use panel::Panel;
pub use redraw::redraw;
