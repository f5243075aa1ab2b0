//! What a finished game does to its duel.

use super::duel::Duel;
use super::game::DuelGame;
use super::tally::{Tally, Verdict};
use crate::game::Record;
use crate::records::{Change, Id, PlayerId, Records, Summary};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelResult {
    pub part: DuelGame,
    /// The duel as it is now, unless it has been removed.
    pub kept: Option<Duel>,
    /// Another attempt at the same move is the one that counts.
    pub is_repeat: bool,
    /// The player has done at least as well in an answer, which as a known sequence set no best.
    pub is_below_an_answer: bool,
}

impl DuelResult {
    pub fn tally(&self) -> Tally {
        self.kept.as_ref().map_or(self.part.tally_after(), |duel| duel.tally)
    }

    /// Whether a point depends on this game.
    pub fn counts(&self) -> bool {
        self.part.no_point.is_none() && !self.is_repeat
    }

    pub fn takes_the_point(&self) -> bool {
        self.counts() && self.part.scores().map(Verdict::of) == Some(Verdict::Won)
    }
}

impl Records {
    /// The changes that file a finished game. Only the first attempt at what is due moves a duel on.
    pub fn finish(&self, id: Id, mut game: Summary, record: &Record) -> Vec<Change> {
        let mut changes = Vec::new();
        if let Some(part) = &game.duel
            && let Some(duel) = self.duel_of(game.player, id, part).filter(|duel| duel.game != Some(id))
        {
            game.repeat |= !duel.awaits(part);
            if !game.repeat {
                changes.push(Change::Duel(duel.after_game(id, part, record.seed, game.day)));
            }
        }
        changes.extend([Change::Game(id, game), Change::Replay(id, record.to_string())]);
        changes
    }

    /// The duel in which game `id` was or is being played, unless it has been removed.
    pub fn duel_of(&self, player: PlayerId, id: Id, part: &DuelGame) -> Option<&Duel> {
        let latest =
            self.duels_of(player).into_iter().find(|duel| duel.game == Some(id) || duel.awaits(part));
        latest.or_else(|| self.find_duel(player, part.duel, part.side()))
    }

    /// The unfinished attempt at the game that is due, or else the latest game that counted.
    pub fn latest_game_in(&self, duel: &Duel) -> Option<Id> {
        let is_due = |game: &Summary| game.duel.as_ref().is_some_and(|part| duel.awaits(part));
        self.unfinished_of(duel.player).find(|game| is_due(&game.summary)).map(|game| game.id).or(duel.game)
    }

    /// `None` unless the game was played in a duel.
    pub fn duel_result(&self, id: Id, game: &Summary) -> Option<DuelResult> {
        let part = game.duel.as_deref()?;
        let is_better_answer = |other: &Summary| {
            let is_answer = other.duel.as_ref().is_some_and(|part| part.answers.is_some());
            is_answer && other.variant == game.variant && other.score >= game.score
        };
        Some(DuelResult {
            part: part.clone(),
            kept: self.duel_of(game.player, id, part).cloned(),
            is_repeat: game.repeat,
            is_below_an_answer: self.games_of(game.player).any(|other| is_better_answer(&other.summary)),
        })
    }
}
