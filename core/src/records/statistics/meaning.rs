//! The one true and encouraging thing to say about a result.

use super::bests::Standing;
use super::progress;
use crate::game::{Growth, MILESTONES, Outcome, Rules};
use crate::records::{Id, Records, Summary};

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
    /// `milestone` is the first length that the mode deals at or past a milestone.
    ToMilestone {
        left: usize,
        milestone: usize,
    },
    /// The goal comes before the next milestone.
    ToGoal(usize),
    /// With the best, which lies beyond this game.
    BelowBest(f64),
    /// There is nothing to compare it with, and no milestone ahead.
    Plain,
}

impl Records {
    pub fn meaning(&self, id: Id, game: &Summary) -> Meaning {
        let (player, rules) = (game.player, game.variant.rules());
        let standing = self.standing(id, game);
        let other_best = self.best(player, game.variant, Some(id)).map(|best| rules.number_at(best.score));
        let has_played_before =
            || self.games_of(player).any(|other| other.id < id && other.summary.variant == game.variant);
        let is_new_best = standing == Standing::NewBest && has_played_before();

        match (standing, other_best.map(|best| best - game.number())) {
            _ if game.outcome == Outcome::Won => Meaning::Won { is_new_best },
            _ if game.longest == 0 => Meaning::Nothing,
            // A Span that stopped early has only a length, which cannot be set against a mean span.
            _ if rules.growth == Growth::Staircase && game.mean_span().is_none() => Meaning::Plain,
            (_, gap) if is_new_best => Meaning::NewBest { on_points: gap == Some(0.0) },
            (Standing::Behind { .. }, Some(0.0)) => Meaning::EqualToBest,
            (Standing::Behind { .. }, Some(gap @ (1.0 | 2.0))) => Meaning::ShortOfBest(gap as u32),
            _ => self
                .among_recent_games(id, game)
                .or_else(|| ahead(&rules, game.longest as usize, other_best.unwrap_or_default()))
                .or(other_best.filter(|&best| best > game.number()).map(Meaning::BelowBest))
                .unwrap_or(Meaning::Plain),
        }
    }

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

/// The next milestone or the goal after `length`, unless the player's `best` has reached it already.
fn ahead(rules: &Rules, length: usize, best: f64) -> Option<Meaning> {
    let step = match rules.growth {
        Growth::By(step) => step,
        Growth::PlayerAdds => 1,
        Growth::Staircase => return None,
    };
    let next = MILESTONES.into_iter().chain(rules.goal).filter(|&target| target > length).min()?;
    let left = (next - length).next_multiple_of(step);
    match length + left {
        reached if reached as f64 <= best => None,
        reached if rules.goal.is_some_and(|goal| reached >= goal) => Some(Meaning::ToGoal(left)),
        milestone => Some(Meaning::ToMilestone { left, milestone }),
    }
}
