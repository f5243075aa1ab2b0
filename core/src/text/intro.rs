//! What is said before a game.

use super::catalog::t;
use super::modes;
use crate::controller::PageView;
use crate::game::{Mode, Task};

pub fn heading(page: &PageView) -> String {
    match page.variant.mode() {
        _ if page.offers_replay => t!("intro.replay"),
        Mode::Classic => t!("intro.classic"),
        Mode::Daily => t!("intro.daily"),
        Mode::Original => t!("intro.original"),
        Mode::Twist => modes::options(page.variant),
        mode => Task::of(page.variant).map_or_else(|| modes::name(mode), modes::task_name),
    }
}

pub fn hint(page: &PageView) -> String {
    match (page.variant.mode(), page.longest) {
        _ if page.offers_replay => t!("intro.replay_hint"),
        (Mode::Classic, Some(length)) => t!("intro.longest", length = length),
        (Mode::Daily, _) => t!("intro.daily_hint"),
        _ => modes::hint(page.variant),
    }
}
