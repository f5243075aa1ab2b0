//! What the Share dialog sends.

use super::result::GameResult;
use crate::links::{Link, NextGame};
use crate::records::{Duel, DuelLink, Friend, Lights, Message, Move, Name, Tally};
use crate::storage::Archive;

#[derive(Clone, Debug, PartialEq)]
pub struct Sharing {
    /// The game in the picture.
    pub result: Option<GameResult>,
    /// The duel that the link carries on.
    pub duel: Option<Duel>,
    pub fragment: String,
    /// Absent where the replay would give a Daily away, or would not fit in a link.
    pub replay_fragment: Option<String>,
}

impl Sharing {
    /// What there is to send for a game, or for a duel. A duel's latest game sends that duel's link. An
    /// earlier one is sent as a plain result, since the link tells of another game.
    pub fn of(archive: &Archive, result: Option<GameResult>, duel: Option<Duel>) -> Option<Self> {
        let records = archive.records();
        let duel = duel.or_else(|| result.as_ref()?.duel_to_send().cloned());
        let result = result.or_else(|| GameResult::stored(archive, duel.as_ref()?.game?));
        let reply = duel.as_ref().and_then(|duel| {
            let link = duel.reply(&records.player(duel.player)?.name)?;
            Some(Link::to(duel.variant, NextGame::Duel(link.into())))
        });
        Some(Self {
            duel: reply.as_ref().and(duel),
            fragment: reply.or(result.as_ref().map(GameResult::link))?.to_send(),
            replay_fragment: result
                .as_ref()
                .and_then(GameResult::replay_fragment)
                .filter(|it| Link::fits(it)),
            result,
        })
    }
}

impl GameResult {
    /// The duel whose link tells of this game. `None` once the duel has gone on, and for a second attempt.
    pub fn duel_to_send(&self) -> Option<&Duel> {
        let duel = self.duel.as_ref().filter(|duel| !duel.is_repeat)?;
        duel.kept.as_ref().filter(|kept| kept.game == Some(self.id))
    }

    /// The challenge that sharing this game sends. Lights that the player had played before challenge nobody,
    /// and nor does part of a Span.
    pub fn challenge(&self) -> Option<DuelLink> {
        let game = &self.summary;
        let offered = Move {
            game: self.id,
            seed: self.open_seed()?,
            score: game.score,
            assisted: self.count.is_assisted,
        };
        let is_own_whole_game =
            game.duel.is_none() && self.count.lights != Lights::Repeat && !self.count.is_partial;
        let is_challenge = game.variant.has_duels() && is_own_whole_game && !self.is_report();
        is_challenge.then(|| DuelLink {
            message: Message::Challenge(offered),
            tally: Tally::default(),
            by: game.name.clone(),
            to: Name::default(),
        })
    }

    /// A challenge, a task's lights or a Daily's result where there can be one, or else the mode.
    pub fn link(&self) -> Link {
        let game = &self.summary;
        let next = match (self.challenge(), self.open_seed()) {
            (Some(challenge), _) => NextGame::Duel(challenge.into()),
            (_, Some(seed)) if self.is_report() => NextGame::Seed(seed),
            _ => NextGame::Fresh,
        };
        let friend = Friend {
            game: self.id,
            day: game.day,
            name: game.name.clone(),
            length: game.longest,
            assisted: self.count.is_assisted,
        };
        Link { friend: self.is_days_attempt.then_some(friend), ..Link::to(game.variant, next) }
    }

    pub fn replay_fragment(&self) -> Option<String> {
        let record = self.open_seed().and(self.details.as_ref())?.record.clone();
        let names = match self.summary.is_party() {
            true => self.seats.iter().map(|seat| seat.name.clone()).collect(),
            false => vec![self.summary.name.clone()],
        };
        Some(Link::to(record.variant, NextGame::Replay(record, names)).to_send())
    }
}
