//! Marks the round in which a player passes a rival, their own best or a level.

use crate::game::{Game, Prompt, level_at};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    PassedRival,
    PassedBest,
    /// From 1 to 4.
    Level(usize),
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
    /// Sets `current` as a round is completed, to the first of these that the round has newly passed: the
    /// rival, the best, a level. It clears `current` when the next round begins. Call it after every change,
    /// with what the game has `passed` so far.
    pub fn follow(&mut self, game: &Game, passed: Passed) {
        let longest = game.longest().len();
        let (had_passed, had_completed) = *self.before.get_or_insert((passed, longest));
        if game.view().prompt != Prompt::Correct || game.outcome().is_some() {
            self.is_between_rounds = false;
            self.current = None;
        } else if !self.is_between_rounds {
            let level = level_at(longest);
            let current = if passed.rival && !had_passed.rival {
                Some(Highlight::PassedRival)
            } else if passed.best && !had_passed.best {
                Some(Highlight::PassedBest)
            } else {
                (level > level_at(had_completed)).then_some(Highlight::Level(level))
            };
            *self = Self { before: Some((passed, longest)), is_between_rounds: true, current };
        }
    }
}
