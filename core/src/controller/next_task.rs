//! Where Next leads from a Practice task that has been won.

use crate::game::{Outcome, TaskStep, Variant};
use crate::records::{PlayerId, Records, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextTask {
    /// What makes it harder than the task before, such as a fourth pad.
    pub step: TaskStep,
    pub task: Variant,
}

impl NextTask {
    /// The task that follows `won`, in which the player reached the length `reached`. `None` if `won` is no
    /// Practice task, or if there is no harder one.
    pub(super) fn after(won: Variant, reached: u32) -> Option<Self> {
        let step = TaskStep::after(won, reached)?;
        Some(Self { step, task: step.applied_to(won) })
    }

    /// Follows Next from `task` past every step that the player has won. For somebody who has climbed from
    /// First steps to 17, it gives the task that is won at 20. `None` if they have not won `task` itself.
    pub(super) fn first_not_won(records: &Records, player: PlayerId, task: Variant) -> Option<Self> {
        let games = records.own_games(player).map(|entry| &entry.summary);
        let mut wins: Vec<&Summary> = games.filter(|game| game.outcome == Outcome::Won).collect();
        let mut next = None;
        let mut current = task;
        while let Some(reached) =
            wins.iter().filter(|win| win.variant == current).map(|win| win.longest).max()
        {
            // Each task is passed once, so the climb ends whatever the stored games say.
            wins.retain(|win| win.variant != current);
            let harder = Self::after(current, reached)?;
            current = harder.task;
            next = Some(harder);
        }
        next
    }
}
