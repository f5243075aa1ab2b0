//! What a finished game does to its duel.
//!
//! A player's games and duels here include those of everybody merged with them. A merge can give them two stored
//! copies of one duel, of which only the one that got further is *listed*, and so shown and played on.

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
}

impl DuelResult {
    /// The duel's tally as it is now or, if the duel has been removed, as this game left it.
    pub fn tally(&self) -> Tally {
        self.kept.as_ref().map_or(self.part.tally_after(), |duel| duel.tally)
    }

    /// Whether a point depends on this game.
    pub fn counts(&self) -> bool {
        self.part.no_point.is_none() && !self.is_repeat
    }

    /// Whether the game is a first answer that beat the rival's move. It takes no point if `no_point` gives a
    /// reason, such as that either game was assisted from its first light.
    pub fn takes_the_point(&self) -> bool {
        self.counts() && self.part.scores().map(Verdict::of) == Some(Verdict::Won)
    }
}

impl Records {
    /// The changes that store a finished game and its replay, and that move its duel on if it has one.
    ///
    /// Only the first attempt at what is due moves a duel on, and any other is stored as a repeat. That goes
    /// for the same game too, if its duel was stored once while storage refused the game itself.
    pub fn finish(&self, id: Id, mut game: Summary, record: &Record) -> Vec<Change> {
        let mut changes = Vec::new();
        if let Some(part) = &game.duel
            && let Some(duel) = self.duel_to_move_on(game.player, id, part)
        {
            game.repeat |= !duel.awaits(part);
            if !game.repeat {
                changes.push(Change::Duel(duel.after_game(id, part, record.seed, game.day)));
            }
        }
        changes.extend([Change::Game(id, game), Change::Replay(id, record.to_string())]);
        changes
    }

    /// The player's own copy of the duel if it waits for this game, or else the one that is listed. After a
    /// merge these can differ, and what is stored must not depend on the merge.
    fn duel_to_move_on(&self, player: PlayerId, id: Id, part: &DuelGame) -> Option<&Duel> {
        let own = self.stored_duels(player).find(|duel| duel.player == player && duel.awaits(part));
        own.or_else(|| self.duel_of(player, id, part))
    }

    /// The listed duel in which game `id` was or is being played. `None` if the duel has been removed.
    pub fn duel_of(&self, player: PlayerId, id: Id, part: &DuelGame) -> Option<&Duel> {
        // A duel's id can change when it splits off from another, so its latest game is looked for first.
        let is_at_this_game = |duel: &&Duel| duel.game == Some(id) || duel.awaits(part);
        let current = self.duels_of(player).into_iter().find(is_at_this_game);
        current.or_else(|| self.find_duel(player, part.duel, part.side()))
    }

    /// The game to show when `duel` is opened: an unfinished attempt at the game that is due, or else the
    /// latest game that counted. `None` if the player has not played since the rival's latest link.
    pub fn latest_game_in(&self, duel: &Duel) -> Option<Id> {
        let is_due = |game: &Summary| game.duel.as_ref().is_some_and(|part| duel.awaits(part));
        let unfinished = self.unfinished_of(duel.player).find(|game| is_due(&game.summary));
        unfinished.map(|game| game.id).or(duel.game)
    }

    /// What there is to say of game `id` in its duel. `None` unless it was played in one.
    pub fn duel_result(&self, id: Id, game: &Summary) -> Option<DuelResult> {
        let part = game.duel.as_deref()?;
        let kept = self.duel_of(game.player, id, part);
        let is_repeat = game.repeat || self.is_displaced_by_merge(id, game, part, kept);
        Some(DuelResult { part: part.clone(), kept: kept.cloned(), is_repeat })
    }

    /// Whether game `id` counted in its player's own copy of the duel, but a merge has made another copy the
    /// `listed` one, in which another game took the same step. The tally then shows that other game, so this
    /// one is told as a second attempt. A copy that is merely out of date, with no rival attempt at its step,
    /// gives `false`.
    fn is_displaced_by_merge(&self, id: Id, game: &Summary, part: &DuelGame, listed: Option<&Duel>) -> bool {
        let is_unlisted = |duel: &Duel| listed.is_some_and(|listed| listed.local_id != duel.local_id);
        if !self.stored_duels(game.player).any(|duel| duel.game == Some(id) && is_unlisted(duel)) {
            return false;
        }
        self.games_of(game.player).any(|other| {
            let is_same_step = other.summary.duel.as_ref().is_some_and(|theirs| theirs.is_same_step_as(part));
            is_same_step && other.id != id && !other.summary.repeat
        })
    }
}
