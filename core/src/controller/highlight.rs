//! Marks the round in which a player passes a rival, their own best or a milestone.

use crate::game::{Game, MILESTONES, Prompt, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    PassedRival,
    PassedBest,
    /// With the length completed, which may lie beyond the milestone.
    Milestone(usize),
}

/// Remembers how the game stood after its previous round.
#[derive(Default)]
pub(crate) struct Highlights {
    score: Score,
    ranked: Option<Score>,
    longest: usize,
    /// A round has been completed and the next has yet to begin.
    is_between_rounds: bool,
    pub current: Option<Highlight>,
}

impl Highlights {
    /// Nothing that `game` has already passed will be marked.
    pub fn from_here(game: &Game) -> Self {
        Self {
            score: game.score(),
            ranked: game.ranked_score(),
            longest: game.longest().len(),
            ..Self::default()
        }
    }

    /// Call after every change. `best` and `rival` are the scores that there are to pass.
    pub fn follow(&mut self, game: &Game, best: Option<Score>, rival: Option<Score>) {
        if game.view().prompt != Prompt::Correct || game.outcome().is_some() {
            self.is_between_rounds = false;
            self.current = None;
        } else if !self.is_between_rounds {
            let after = Self::from_here(game);
            *self = Self { is_between_rounds: true, current: self.earned(&after, best, rival), ..after };
        }
    }

    /// The greatest thing that was passed between this round and `after`.
    fn earned(&self, after: &Self, best: Option<Score>, rival: Option<Score>) -> Option<Highlight> {
        if rival.is_some_and(|rival| self.score <= rival && rival < after.score) {
            Some(Highlight::PassedRival)
        } else if best.is_some() && self.ranked <= best && best < after.ranked {
            Some(Highlight::PassedBest)
        } else {
            let is_passed = |length| self.longest < length && length <= after.longest;
            MILESTONES.into_iter().any(is_passed).then_some(Highlight::Milestone(after.longest))
        }
    }
}
