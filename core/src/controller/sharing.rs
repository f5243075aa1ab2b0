//! What the Share dialog sends.

use super::result::{GameResult, Origin};
use crate::game::Mode;
use crate::records::{Archive, Challenge, Duel, Friend, Id, Link, Mark, Name, NextGame};

#[derive(Clone, Debug, PartialEq)]
pub struct Sharing {
    /// The game in the picture. A duel that was rebuilt from a link has none.
    pub result: Option<GameResult>,
    /// The duel that the link carries on.
    pub duel: Option<Duel>,
    pub fragment: String,
    /// Absent where the replay would give a Daily away, or would not fit in a link.
    pub replay_fragment: Option<String>,
    /// The player's streak on the date of the game.
    pub streak: u32,
    /// The game, if it is one for which a name should be asked: its player has yet to give one.
    pub game_to_sign: Option<Id>,
}

impl Sharing {
    /// Any game of a duel shares that duel's latest link, so that none can start it again.
    pub fn of(archive: &Archive, result: Option<GameResult>, duel: Option<Duel>) -> Option<Self> {
        let history = archive.history();
        let duel = duel.or_else(|| result.as_ref()?.duel.as_ref()?.kept.clone());
        let result = result.or_else(|| GameResult::stored(archive, duel.as_ref()?.game?));
        let reply = duel.as_ref().and_then(|duel| {
            let (seed, link) = duel.reply(&history.name_for_friend(duel.player, &duel.link.to))?;
            Some(Link::fragment(duel.variant, &NextGame::Seed(seed, Some(link))))
        });
        let is_unsigned = |it: &&GameResult| {
            it.seats.len() == 1 && history.player(it.summary.player).name.for_friends().is_empty()
        };
        Some(Self {
            duel: duel.filter(|_| reply.is_some()),
            fragment: reply.or(result.as_ref().map(GameResult::fragment))?,
            replay_fragment: result
                .as_ref()
                .and_then(GameResult::replay_fragment)
                .filter(|it| Link::fits(it)),
            streak: result.as_ref().map_or(0, |it| history.streak_until(it.summary.player, it.summary.day)),
            game_to_sign: result.as_ref().filter(is_unsigned).map(|result| result.id),
            result,
        })
    }
}

impl GameResult {
    /// The first challenge that sharing this game sends.
    pub fn challenge(&self) -> Option<NextGame> {
        let seed = self
            .open_seed()
            .filter(|_| self.summary.variant.has_duels() && self.duel.is_none() && !self.is_report())?;
        let challenge = Challenge {
            score: self.summary.score,
            by: self.summary.name.for_friends(),
            assisted: self.summary.is_assisted(),
            number: 1,
            game: Some(self.id),
            ..Challenge::default()
        };
        Some(NextGame::Seed(seed, Some(challenge)))
    }

    /// Whether this is the attempt that counts for its Daily.
    pub(crate) fn is_days_attempt(&self) -> bool {
        let summary = &self.summary;
        summary.variant.mode() == Mode::Daily
            && summary.mark != Some(Mark::Known)
            && self.origin != Origin::Replay
    }

    /// A challenge, a task's lights or a Daily's result where there can be one, or else the mode.
    pub fn fragment(&self) -> String {
        let summary = &self.summary;
        if self.is_days_attempt() {
            let (day, length) = (summary.day, summary.longest);
            return Link::daily_fragment(&Friend {
                day,
                name: summary.name.for_friends(),
                length,
                game: self.id,
            });
        }
        if let Some(seed) = self.open_seed().filter(|_| self.is_report()) {
            return Link::task_fragment(summary.variant, seed);
        }
        Link::fragment(summary.variant, &self.challenge().unwrap_or_default())
    }

    pub fn replay_fragment(&self) -> Option<String> {
        let record = self.open_seed().and(self.details.as_ref())?.record.clone();
        Some(Link::fragment(record.variant, &NextGame::Replay(record, self.names())))
    }

    /// The name in each seat. A game for one has the player's.
    pub(crate) fn names(&self) -> Vec<Name> {
        if self.summary.seats.is_empty() {
            vec![self.summary.name.for_friends()]
        } else {
            self.summary.seats.clone()
        }
    }
}
