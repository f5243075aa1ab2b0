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
    /// The end of the message's link, from its `#`.
    pub fragment: String,
    /// Absent where the replay would give a Daily away, or would not fit in a link.
    pub replay_fragment: Option<String>,
}

impl Sharing {
    /// What there is to send for the game `result`, or for `duel`. Give either. `None` if there is nothing.
    ///
    /// A duel's latest game sends that duel's link, and a duel is pictured by its latest game. An earlier
    /// game of a duel is sent as a plain result, since the duel's link tells of another.
    pub fn of(archive: &Archive, result: Option<GameResult>, duel: Option<Duel>) -> Option<Self> {
        let records = archive.records();
        let duel = duel.or_else(|| result.as_ref()?.duel_to_send().cloned());
        let result = result.or_else(|| GameResult::stored(archive, duel.as_ref()?.game?));

        // A duel has nothing to send while the player has a move to answer, or waits for the rival's rematch.
        let duel_link = duel.as_ref().and_then(|duel| {
            let reply = duel.reply(&records.player(duel.player)?.name)?;
            Some(Link::to(duel.variant, NextGame::Duel(reply.into())))
        });
        let duel = duel.filter(|_| duel_link.is_some());
        let link = duel_link.or(result.as_ref().map(GameResult::link))?;
        let replay_fragment =
            result.as_ref().and_then(GameResult::replay_fragment).filter(|fragment| Link::fits(fragment));
        Some(Self { result, duel, fragment: link.to_send(), replay_fragment })
    }
}

impl GameResult {
    /// The duel whose link tells of this game. `None` once the duel has gone on, and for a second attempt.
    pub fn duel_to_send(&self) -> Option<&Duel> {
        let duel = self.duel.as_ref().filter(|duel| !duel.is_repeat)?;
        duel.kept.as_ref().filter(|kept| kept.game == Some(self.id))
    }

    /// The challenge that sharing this game sends: its lights, and its score to beat. `None` for a game that
    /// is already part of a duel, a repeat, an unfinished Span, Practice, a mode that has no duels, and one
    /// whose replay is gone.
    pub fn challenge(&self) -> Option<DuelLink> {
        let game = &self.summary;
        let offered = Move {
            game: self.id,
            seed: self.shareable_seed()?,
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

    /// The link that goes with the game outside a duel. It holds a challenge if the game makes one, or in
    /// Practice the seed, so that it opens a set task. Otherwise it opens the mode. The first go at a Daily
    /// adds the player's length, for the table of friends.
    pub fn link(&self) -> Link {
        let game = &self.summary;
        let next = match (self.challenge(), self.shareable_seed()) {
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

    /// The end of the link that replays the game, with the names of those who played it. `None` if the replay
    /// has been removed, or would give the Daily's lights away.
    pub fn replay_fragment(&self) -> Option<String> {
        self.shareable_seed()?;
        let record = self.details.as_ref()?.record.clone();
        let names = if self.summary.is_party() {
            self.seats.iter().map(|seat| seat.name.clone()).collect()
        } else {
            vec![self.summary.name.clone()]
        };
        Some(Link::to(record.variant, NextGame::Replay(record, names)).to_send())
    }
}
