//! Marks the round in which a player passes a rival, their own best or a milestone.

use crate::game::{Game, MILESTONES, Prompt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    PassedRival,
    PassedBest,
    /// With the length completed, which may lie beyond the milestone.
    Milestone(usize),
}

/// Which scores a game has gone beyond.
#[derive(Clone, Copy)]
pub(crate) struct Passed {
    pub rival: bool,
    pub best: bool,
}

#[derive(Default)]
pub(crate) struct Highlights {
    /// What the game had passed after its previous round, and the length that it had completed. Nothing is
    /// marked that a restored game had passed already.
    before: Option<(Passed, usize)>,
    /// A round has been completed and the next has yet to begin.
    is_between_rounds: bool,
    pub current: Option<Highlight>,
}

impl Highlights {
    /// Call after every change.
    pub fn follow(&mut self, game: &Game, passed: Passed) {
        let longest = game.longest().len();
        let (had_passed, had_completed) = *self.before.get_or_insert((passed, longest));
        if game.view().prompt != Prompt::Correct || game.outcome().is_some() {
            (self.is_between_rounds, self.current) = (false, None);
        } else if !self.is_between_rounds {
            let is_milestone = MILESTONES.iter().any(|length| (had_completed + 1..=longest).contains(length));
            let current = if passed.rival && !had_passed.rival {
                Some(Highlight::PassedRival)
            } else if passed.best && !had_passed.best {
                Some(Highlight::PassedBest)
            } else {
                is_milestone.then_some(Highlight::Milestone(longest))
            };
            *self = Self { before: Some((passed, longest)), is_between_rounds: true, current };
        }
    }
}
