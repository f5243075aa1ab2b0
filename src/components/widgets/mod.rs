//! Small parts that several screens use.

mod buttons;
mod confirm;
mod export;
mod fields;
pub mod icons;
mod lives;
mod panel;
mod redraw;
mod send;
mod versus;

pub use buttons::{Button, EventButton, Icon, IconButton, Status};
pub use confirm::Confirm;
pub use export::ExportButton;
pub use fields::{Fields, Menu, NameField, Radio, Segmented, Switch};
pub use lives::{Lives, Streak};
pub use panel::Panel;
pub use redraw::redraw;
pub use send::{SendButtons, can_send, report};
pub use versus::{RivalPicture, Tally, Versus};
