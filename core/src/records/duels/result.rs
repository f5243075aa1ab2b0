//! How a finished game went for its duel.

use super::challenge::DuelGame;
use super::duel::Duel;
use super::position::{NoPoint, Position, Verdict};
use crate::game::Score;
use crate::records::{Archive, Id, Summary};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelResult {
    /// The duel as it is now, unless it has been removed.
    pub kept: Option<Duel>,
    /// Where it stands now.
    pub position: Position,
    /// Of an answer: the player's score, then the rival's.
    pub scores: Option<[Score; 2]>,
    /// Of a rematch: why it cannot win or lose the point. Of an answer: why it did not.
    pub no_point: Option<NoPoint>,
    /// Another attempt at the same move is the one that counts.
    pub is_repeat: bool,
    /// The player has done at least as well in an answer, which as a known sequence set no best.
    pub is_below_an_answer: bool,
}

impl DuelResult {
    /// Whether a point depends on this game.
    pub fn counts(&self) -> bool {
        self.no_point.is_none() && !self.is_repeat
    }

    pub fn takes_the_point(&self) -> bool {
        self.counts() && self.scores.map(Verdict::of) == Some(Verdict::Won)
    }
}

impl Archive {
    /// `None` unless the game was played in a duel.
    pub fn duel_result(&self, id: Id, game: &Summary) -> Option<DuelResult> {
        let part = game.duel.as_deref()?;
        let kept = self.duel_of(game.player, id, game.variant, part);
        let no_point = match part.challenge() {
            Some(challenge) => NoPoint::of(challenge, game),
            None => game.is_assisted().then_some(NoPoint::Assisted),
        };
        let is_better_answer = |other: &Summary| {
            let is_answer = other.duel.as_ref().is_some_and(|part| part.challenge().is_some());
            is_answer && other.variant == game.variant && other.score >= game.score
        };
        let games = || self.history.games_of(self.history.player(game.player).id());
        let scores = part.challenge().map(|challenge| [game.score, challenge.score]);
        // An answer still counts once the rematch has taken its place as the duel's latest game.
        let is_first_answer = |duel: &Duel| {
            let is_earlier = |other: &Summary| other.duel == game.duel && other.at < game.at;
            scores.is_some()
                && scores == duel.position.last
                && !games().any(|other| is_earlier(&other.summary))
        };
        Some(DuelResult {
            position: kept.as_ref().map(|duel| duel.position.clone()).or(game.duel_position())?,
            scores,
            no_point,
            is_repeat: kept.as_ref().is_some_and(|duel| duel.game != Some(id) && !is_first_answer(duel)),
            is_below_an_answer: games().any(|other| is_better_answer(&other.summary)),
            kept,
        })
    }
}

impl Summary {
    /// Where the game's duel stood once the game was over, if it was a first attempt.
    pub fn duel_position(&self) -> Option<Position> {
        Some(match self.duel.as_deref()? {
            DuelGame::Answer { challenge, .. } => Position::after(challenge, self),
            DuelGame::Rematch(position) => position.clone(),
        })
    }
}
