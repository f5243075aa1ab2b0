//! Duels, and the Daily's table of friends.

mod friends;
mod intro;
mod list;
mod versus;

pub use friends::FriendsOrWeek;
pub use intro::{DuelButton, DuelIntro, OpenDuels};
pub use list::DuelList;
pub use versus::{RivalLine, Versus};
