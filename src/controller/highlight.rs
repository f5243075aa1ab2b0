//! Marks the round in which a player passes a rival, their own best or a milestone.

use crate::game::{Game, MILESTONES, Prompt, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    PassedRival,
    PassedBest,
    /// With the milestone's length.
    Milestone(usize),
}

/// Remembers how the game stood after its previous round.
#[derive(Default)]
pub(super) struct Highlights {
    score: Score,
    ranked: Option<Score>,
    longest: usize,
    /// `Some` from the end of a round until the next begins.
    of_this_round: Option<Option<Highlight>>,
}

impl Highlights {
    /// Nothing that `game` has already passed will be marked.
    pub fn from_here(game: &Game) -> Self {
        Self {
            score: game.score(),
            ranked: game.ranked_score(),
            longest: game.longest().len(),
            of_this_round: None,
        }
    }

    /// Call after every change. `best` and `rival` are the scores that there are to pass.
    pub fn follow(&mut self, game: &Game, prompt: Prompt, best: Option<Score>, rival: Option<Score>) {
        if prompt != Prompt::Correct || game.outcome().is_some() {
            self.of_this_round = None;
        } else if self.of_this_round.is_none() {
            let after = Self::from_here(game);
            let milestone =
                MILESTONES.into_iter().rfind(|&length| self.longest < length && length <= after.longest);
            let highlight = if rival.is_some_and(|rival| self.score <= rival && rival < after.score) {
                Some(Highlight::PassedRival)
            } else if best.is_some() && self.ranked <= best && best < after.ranked {
                Some(Highlight::PassedBest)
            } else {
                milestone.map(Highlight::Milestone)
            };
            *self = Self { of_this_round: Some(highlight), ..after };
        }
    }

    pub fn current(&self) -> Option<Highlight> {
        self.of_this_round.flatten()
    }
}
