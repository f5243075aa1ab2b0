//! Small parts that several screens use.

mod buttons;
mod confirm;
mod fields;
pub mod icons;
mod lives;
mod panel;
mod redraw;
mod send;
mod transfer;
mod versus;

pub use buttons::{Button, EventButton, Icon, IconButton, Status};
pub use confirm::Confirm;
pub use fields::{Fields, Menu, NameField, Radio, Segmented};
pub use lives::{Lives, Streak};
pub use panel::Panel;
pub use redraw::redraw;
pub use send::{CopyButton, SendButtons, can_send, report};
pub use transfer::{Backup, DataStatus, ExportButton, ImportButton, LinkField, OpenLink};
pub use versus::{Tally, Versus};
