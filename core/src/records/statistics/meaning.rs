//! The one true and encouraging thing to say about a result.

use super::bests::Standing;
use super::progress;
use crate::game::{MILESTONES, Outcome, Rules, Scoring};
use crate::records::{History, Id, Summary};

/// "The best of the week" needs at least this many games in seven days.
const GAMES_IN_A_WEEK: usize = 5;

/// In order of precedence.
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
    ToMilestone {
        left: usize,
        milestone: usize,
    },
    /// The goal comes before the next milestone.
    ToGoal(usize),
    /// There is nothing to compare it with, and no milestone ahead.
    Plain,
}

impl History {
    pub fn meaning(&self, id: Id, game: &Summary) -> Meaning {
        let (player, rules) = (self.player(game.player).id(), game.variant.rules());
        let standing = self.standing(id, game);
        let other_best = self.best(player, game.variant, Some(id)).map(|best| rules.number_at(best.score));
        let has_played_before =
            || self.games_of(player).any(|other| other.id < id && other.summary.variant == game.variant);
        let is_new_best = standing == Standing::NewBest && has_played_before();

        match (standing, other_best.map(|best| best - game.number())) {
            _ if game.outcome == Outcome::Won => Meaning::Won { is_new_best },
            _ if game.longest == 0 => Meaning::Nothing,
            (_, gap) if is_new_best => Meaning::NewBest { on_points: gap == Some(0.0) },
            (Standing::Behind { .. }, Some(0.0)) => Meaning::EqualToBest,
            (Standing::Behind { .. }, Some(gap @ (1.0 | 2.0))) => Meaning::ShortOfBest(gap as u32),
            _ => self.among_recent_games(id, game).unwrap_or_else(|| ahead(&rules, game.longest as usize)),
        }
    }

    fn among_recent_games(&self, id: Id, game: &Summary) -> Option<Meaning> {
        let mut games = self.comparable_games(self.player(game.player).id(), game.variant);
        games.truncate(games.iter().position(|&(other, _)| other == id)? + 1);
        let numbers: Vec<f64> = games.iter().map(|(_, other)| other.number()).collect();
        let this_week =
            games.iter().rev().take_while(|(_, other)| (game.day - other.day).num_days() < 7).count();
        let mut others = numbers.iter().rev().take(this_week).skip(1);
        if this_week >= GAMES_IN_A_WEEK && others.all(|&other| other < game.number()) {
            return Some(Meaning::BestOfWeek(this_week));
        }
        progress::usual(&numbers).filter(|&usual| usual < game.number()).map(Meaning::AboveUsual)
    }
}

fn ahead(rules: &Rules, length: usize) -> Meaning {
    match (MILESTONES.into_iter().find(|&milestone| milestone > length), rules.goal) {
        _ if rules.scoring == Scoring::MeanSpan => Meaning::Plain,
        (Some(milestone), goal) if goal.is_none_or(|goal| milestone < goal) => {
            Meaning::ToMilestone { left: milestone - length, milestone }
        }
        (_, Some(goal)) if goal > length => Meaning::ToGoal(goal - length),
        _ => Meaning::Plain,
    }
}
