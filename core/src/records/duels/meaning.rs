//! What a link means for a player. Only ids decide it, and it changes a duel only if it answers one of
//! the player's games.

use chrono::NaiveDate;

use super::duel::Duel;
use super::link::{DuelLink, Message, Side};
use crate::game::Variant;
use crate::records::{Id, PlayerId, Records};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkMeaning {
    /// It is the latest link of this duel of the player's, which it may just have begun or moved on.
    Latest(Duel),
    /// The player sent it. With its duel, unless it is a challenge or the duel was removed.
    Own(Option<Duel>),
    /// Its duel has gone on since.
    Old(Option<Duel>),
    /// It answers a game of this other player on the device.
    ForPlayer(PlayerId),
    /// A challenge, with the duel that playing it would begin.
    Open(Duel),
    /// A move in somebody's duel, with the duel that the player would have if they claimed it.
    Claimable(Duel),
    /// A verdict in somebody's duel.
    Overheard,
}

impl Records {
    /// The player's duels, in the order they began.
    pub fn duels_of(&self, player: PlayerId) -> Vec<&Duel> {
        let ids = self.ids_of(player);
        self.duels.values().filter(|duel| ids.contains(&duel.player)).collect()
    }

    /// The player's duel with this id, on this side.
    pub fn find_duel(&self, player: PlayerId, id: Id, side: Side) -> Option<&Duel> {
        self.duels_of(player).into_iter().find(|duel| (duel.id, duel.side()) == (id, side))
    }

    /// The first case that fits applies.
    pub fn link_meaning(
        &self,
        player: PlayerId,
        variant: Variant,
        link: &DuelLink,
        today: NaiveDate,
    ) -> LinkMeaning {
        let (message, duels) = (link.message, self.duels_of(player));
        let (game, reply) = (message.offered().map(|offered| offered.game), message.reply());
        let row = |side| reply.and_then(|reply| self.find_duel(player, reply.duel, side));
        let (senders_row, receivers_row) = (row(message.sender()), row(message.sender().other()));
        let new_duel = |id| Duel::new(id, player, variant, link, today);

        // A link that the player has met before.
        if let Some(duel) = duels.iter().find(|duel| duel.link == *link || duel.link.message.is_same(message))
        {
            let is_signed = !link.by.is_empty() && message.sender() != duel.side();
            let rival = if is_signed { link.by.clone() } else { duel.rival.clone() };
            return LinkMeaning::Latest(Duel { rival, ..(*duel).clone() });
        }
        if game.is_some_and(|game| self.is_game_of(player, game)) {
            return LinkMeaning::Own(senders_row.cloned());
        }
        if let Some(duel) = game.and_then(|game| self.duel_that_answered(player, game)) {
            return LinkMeaning::Old(duel.cloned());
        }
        let Some(reply) = reply else {
            let id = Id::derived_from(&format!("{} {}", player.0, game.unwrap_or_default()));
            return LinkMeaning::Open(new_duel(id));
        };

        // A reply to a game on this device. One with no `re` can only continue a duel.
        let answered = reply.re.and_then(|re| self.owner(self.summary(re)?)).map(|owner| owner.id);
        if let Some(other) = answered.filter(|&owner| owner != player) {
            return LinkMeaning::ForPlayer(other);
        }
        if (answered.is_some() || reply.re.is_none())
            && let Some(duel) = duels.iter().find(|duel| duel.is_continued_by(message))
        {
            return LinkMeaning::Latest(duel.after_link(reply.duel, link, today));
        }
        let has_passed = |duel: &&Duel| duel.step() >= message.step();
        let real_game = game.filter(|game| !game.is_derived());
        match (answered, receivers_row, real_game) {
            (Some(_), None, _) if game.is_some() || reply.number == 1 => {
                LinkMeaning::Latest(new_duel(reply.duel))
            }
            // Somebody else has answered the same game, so this duel splits off.
            (Some(_), Some(_), Some(game)) => LinkMeaning::Latest(new_duel(game)),

            // A link that names no game is placed by its number.
            (_, Some(duel), None) if has_passed(&duel) => LinkMeaning::Old(Some(duel.clone())),
            (_, _, None) if senders_row.is_some_and(|duel| has_passed(&duel)) => {
                LinkMeaning::Own(senders_row.cloned())
            }

            // Somebody's duel.
            _ if matches!(message, Message::Verdict(_)) => LinkMeaning::Overheard,
            (_, row, game) => {
                let duel = match row {
                    Some(row) if !has_passed(&row) => row.after_link(reply.duel, link, today),
                    Some(_) => new_duel(game.unwrap_or(reply.duel)),
                    None => new_duel(reply.duel),
                };
                LinkMeaning::Claimable(Duel { claimed: link.to.clone(), ..duel })
            }
        }
    }

    /// `None` if the player has not answered `game`. Otherwise the duel in which they did, if it is kept.
    fn duel_that_answered(&self, player: PlayerId, game: Id) -> Option<Option<&Duel>> {
        let mut parts = self.games_of(player).filter_map(|entry| entry.summary.duel.as_deref());
        let part = parts.find(|part| part.answers.is_some_and(|rivals| rivals.game == game))?;
        Some(self.find_duel(player, part.duel, part.side()))
    }
}
