//! What is said before a game.

use super::catalog::t;
use super::{duel, modes};
use crate::controller::PageView;
use crate::game::{Mode, Task};
use crate::records::Name;

pub fn heading(page: &PageView) -> String {
    match page.variant.mode() {
        _ if page.offers_replay => page.replay_by.as_ref().map_or_else(|| t!("intro.replay"), replay_by),
        Mode::Classic => t!("intro.classic"),
        Mode::Daily => page.duels.sender.as_ref().map_or_else(|| t!("intro.daily"), duel::friend),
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

/// The label over a replay that is playing.
pub fn replay_badge(page: &PageView) -> String {
    match &page.replay_by {
        Some(name) => format!("{} · {}", t!("status.replay"), t!("player.name", name = name)),
        None => t!("status.replay"),
    }
}

pub fn replay_by(name: &Name) -> String {
    t!("intro.replay_by", name = name)
}
