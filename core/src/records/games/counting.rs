//! How a stored game counts. The bests, the result, Scores, the CSV and sharing all ask here.
//!
//! A summary stores only what was true of the game by itself. Whether it repeats another game depends on
//! the player's other games, which a merge, a Separate or an import can change. So that is worked out here,
//! each time. A summary's own `repeat` covers only what a merge cannot change, such as a second attempt at a
//! step of a duel.

use std::collections::HashMap;

use chrono::NaiveDate;

use super::summary::{Mark, Summary};
use crate::game::{Aids, Mode, Score};
use crate::records::{DuelGame, Id, PlayerId, Records};

/// Whether the player could have seen a game's lights before playing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lights {
    /// They could not. Only such a game can set a best.
    New,
    /// A link chose them, as `#mode=classic&seed=42` does.
    Known,
    /// The player had played them before, as in a retry, a drill or a second go at a Daily.
    Repeat,
}

/// How one game counts for its player. The examples are of a Classic game that scored 15, and that became
/// assisted when it stood at 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub lights: Lights,
    pub is_assisted: bool,
    /// It is a Span that stopped before its last trial.
    pub is_partial: bool,
    /// The score that competes for the best while the player's assists are off: 10.
    pub ranked: Option<Score>,
    /// The score that competes for the best now: 15 if the player has assists on, and otherwise 10.
    pub competing: Option<Score>,
    /// In Encore, the score when Strict was switched off, which competes for Strict's best.
    pub strict: Option<Score>,
    /// The whole game can be compared with the player's others: `true` only with assists on.
    pub is_whole: bool,
}

impl Count {
    /// The first reason why the whole game cannot be a best with assists off, if there is one.
    pub fn mark(&self) -> Option<Mark> {
        if self.is_partial {
            Some(Mark::Partial)
        } else if self.lights != Lights::New {
            Some(Mark::Known)
        } else if self.is_assisted {
            Some(Mark::Assisted)
        } else {
            None
        }
    }
}

/// Tells how each of one player's games counts. Making it reads all their games, so keep it for a list.
pub struct Counter<'a> {
    records: &'a Records,
    player: PlayerId,
    aids: Aids,
    /// The player's earliest game on each set of lights that can come twice.
    earliest: HashMap<Sequence, Id>,
}

/// Names the lights of a game that were not left to chance.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sequence {
    Daily(NaiveDate),
    Seed(u32),
}

impl Records {
    /// How one game counts. The game need not be stored, as one that has just started is not.
    pub fn count(&self, id: Id, game: &Summary) -> Count {
        self.counter(game.player).count(id, game)
    }

    /// A [`Counter`] for `player`, together with everybody who is merged with them.
    pub fn counter(&self, player: PlayerId) -> Counter<'_> {
        let mut earliest = HashMap::new();
        for (id, game) in self.summaries_of(player) {
            if let Some(sequence) = Sequence::of(game) {
                let first = earliest.entry(sequence).or_insert(id);
                *first = id.min(*first);
            }
        }
        let aids = self.player(player).map(|player| player.aids).unwrap_or_default();
        Counter { records: self, player, aids, earliest }
    }

    /// Whether a new game by `player` on `seed` is stored as a repeat. Games of those who are merged into
    /// them are left aside, so that Separate has nothing to undo.
    pub fn has_played_seed(&self, player: PlayerId, seed: u32) -> bool {
        self.has_played(player, Sequence::Seed(seed))
    }

    /// The same for a new game of the Daily of `day`.
    pub fn has_played_daily(&self, player: PlayerId, day: NaiveDate) -> bool {
        self.has_played(player, Sequence::Daily(day))
    }

    fn has_played(&self, player: PlayerId, sequence: Sequence) -> bool {
        self.summaries().any(|(_, game)| game.player == player && Sequence::of(game) == Some(sequence))
    }
}

impl Counter<'_> {
    /// How `game`, which has the id `id`, counts for this counter's player.
    pub fn count(&self, id: Id, game: &Summary) -> Count {
        let lights = self.lights(id, game);
        let is_assisted = game.is_assisted();
        let is_partial = game.mark == Some(Mark::Partial);
        let can_rank = lights == Lights::New && !is_partial && !game.is_party();
        let is_whole = can_rank && (!is_assisted || game.variant.rules().is_assisted_by(self.aids));

        let unassisted_score = match game.answer() {
            Some(answer) => ranked_score_of_answer(game, answer),
            None => game.ranked,
        };
        let ranked = unassisted_score.filter(|_| can_rank);
        let counts_with_assists = is_whole && is_assisted && game.score > Score(0);
        let competing = if counts_with_assists { Some(game.score) } else { ranked };
        let strict = if can_rank { game.strict } else { None };
        Count { lights, is_assisted, is_partial, ranked, competing, strict, is_whole }
    }

    /// Whether the lights of `game` were new to the player. They are a repeat if the player has an earlier
    /// game on the same seed or the same day's Daily. Otherwise the game's stored marks decide, except for an
    /// answer in a duel.
    fn lights(&self, id: Id, game: &Summary) -> Lights {
        let earliest = Sequence::of(game).and_then(|sequence| self.earliest.get(&sequence));
        if earliest.is_some_and(|&earliest| earliest < id) {
            return Lights::Repeat;
        }
        // An answer is marked as known, since a link chose its lights. But they are new to the player
        // unless the move is their own. One that was stored with no `seed` stays as it is marked.
        if let Some(rivals_move) = game.answer().and_then(|answer| answer.answers)
            && game.seed.is_some()
        {
            let is_own_move = self.records.is_game_of(self.player, rivals_move.game);
            return if is_own_move { Lights::Repeat } else { Lights::New };
        }
        let is_marked_known = game.mark == Some(Mark::Known);
        if game.repeat || is_marked_known && game.variant.mode() == Mode::Daily {
            Lights::Repeat
        } else if is_marked_known {
            Lights::Known
        } else {
            Lights::New
        }
    }
}

impl Sequence {
    /// `None` if chance chose the lights, or for a Daily that is stored as a repeat already.
    fn of(game: &Summary) -> Option<Self> {
        if game.variant.mode() == Mode::Daily {
            return (game.mark != Some(Mark::Known)).then_some(Self::Daily(game.day));
        }
        let answered_seed = game.answer().and_then(|answer| answer.answers).map(|rivals| rivals.seed);
        game.seed.map(|seed| seed.0).or(answered_seed).map(Self::Seed)
    }
}

/// The score that an answer had before it became assisted. An answer stores no `ranked`, but the score that
/// it holds for the duel's point is the same figure, unless the game was assisted from its first light.
fn ranked_score_of_answer(game: &Summary, answer: &DuelGame) -> Option<Score> {
    if game.is_assisted() {
        let was_assisted_throughout = answer.no_point.is_some() && answer.score == game.score;
        // A mean span can fall as well as rise, so no part of an assisted one stands.
        if was_assisted_throughout || game.variant.mode() == Mode::Span {
            return None;
        }
    }
    (answer.score > Score(0)).then_some(answer.score)
}
