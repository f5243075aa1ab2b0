//! The one true and encouraging thing to say about a result.

use super::bests::Standing;
use super::progress;
use crate::game::{Growth, LEVELS, Outcome, Rules, level_at};
use crate::records::{Entry, Id, Records, Summary};

/// "The best of the week" needs at least this many games in seven days.
const GAMES_IN_A_WEEK: usize = 5;

/// [`Records::meaning`] chooses one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Won {
        is_new_best: bool,
    },
    /// With `on_points`, the length only equals that of the best before.
    NewBest {
        on_points: bool,
    },
    /// No sequence was completed.
    Nothing,
    EqualToBest,
    /// By one or two.
    ShortOfBest(u32),
    /// With the number of games in the week.
    BestOfWeek(usize),
    AboveUsual(f64),
    /// A length of 5 is `left` 3 short of `level` 1, which is reached at 8.
    ToLevel {
        left: usize,
        level: usize,
    },
    /// The goal comes before the next level.
    ToGoal(usize),
    /// With the best, which lies beyond this game.
    BelowBest(f64),
    /// There is nothing to compare it with, and no level ahead.
    Plain,
}

impl Records {
    /// The first thing that is true of game `id`, in the order that `docs/modes.md` lists.
    pub fn meaning(&self, id: Id, game: &Summary) -> Meaning {
        let rules = game.variant.rules();
        let standing = self.standing(id, game);
        let is_earlier_game = |other: &Entry| other.id < id && other.summary.variant == game.variant;
        let is_new_best = standing == Standing::NewBest && self.games_of(game.player).any(is_earlier_game);
        if game.outcome == Outcome::Won {
            return Meaning::Won { is_new_best };
        }
        if game.longest == 0 {
            return Meaning::Nothing;
        }
        let is_span = rules.growth == Growth::Staircase;
        // A Span that stopped early has only a length, which cannot be set against a mean span.
        if is_span && game.mean_span().is_none() {
            return Meaning::Plain;
        }

        // The length, or in Span the mean span, of the best among the player's other games.
        let other_best =
            self.best(game.player, game.variant, Some(id)).map(|best| rules.number_at(best.score));
        let gap = other_best.map(|best| best - game.number());
        let is_behind = matches!(standing, Standing::Behind { .. });
        match gap {
            gap if is_new_best => Meaning::NewBest { on_points: gap == Some(0.0) },
            Some(0.0) if is_behind => Meaning::EqualToBest,
            Some(gap @ (1.0 | 2.0)) if is_behind && !is_span => Meaning::ShortOfBest(gap as u32),
            _ => self
                .among_recent_games(id, game)
                .or_else(|| next_target(&rules, game.longest as usize, other_best.unwrap_or_default()))
                .or(other_best.filter(|&best| best > game.number()).map(Meaning::BelowBest))
                .unwrap_or(Meaning::Plain),
        }
    }

    /// Says that the game is the longest of the week, or else above the player's usual. `None` if it is
    /// neither, or if it is not one of the games on the chart.
    fn among_recent_games(&self, id: Id, game: &Summary) -> Option<Meaning> {
        let mut charted = self.comparable_games(game.player, game.variant);
        charted.truncate(charted.iter().position(|&(other, _)| other == id)? + 1);

        // A game that was quit or is paused is not on the chart, but it can hold the best.
        let mut week = self.first_attempts(game.player, Some(game.variant.mode()));
        week.retain(|other| {
            let is_recent = (game.day - other.summary.day).num_days() < 7;
            other.id != id && other.summary.variant == game.variant && is_recent
        });
        let beats_them_all = week.iter().all(|other| other.summary.number() < game.number());
        if week.len() + 1 >= GAMES_IN_A_WEEK && beats_them_all {
            return Some(Meaning::BestOfWeek(week.len() + 1));
        }
        let numbers: Vec<f64> = charted.iter().map(|(_, other)| other.number()).collect();
        progress::usual(&numbers).filter(|&usual| usual < game.number()).map(Meaning::AboveUsual)
    }
}

/// How far `length` is from the next level or from the goal. `None` if the player's `best` length has reached
/// that already, and in Span, which has neither.
fn next_target(rules: &Rules, length: usize, best: f64) -> Option<Meaning> {
    let step = match rules.growth {
        Growth::By(step) => step,
        Growth::PlayerAdds => 1,
        Growth::Staircase => return None,
    };
    let target = LEVELS.into_iter().chain(rules.goal).filter(|&target| target > length).min()?;
    // With two new lights a round the lengths are 1, 3, 5, 7 and 9, so level 1 is first passed at 9.
    let dealt = length + (target - length).next_multiple_of(step);
    if dealt as f64 <= best {
        None
    } else if rules.goal.is_some_and(|goal| dealt >= goal) {
        Some(Meaning::ToGoal(dealt - length))
    } else {
        Some(Meaning::ToLevel { left: target - length, level: level_at(target) })
    }
}
