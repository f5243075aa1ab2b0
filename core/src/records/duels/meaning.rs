//! What a link means for a player. Only ids decide it, and it changes a duel only if it answers one of
//! the player's games.

use chrono::NaiveDate;

use super::duel::Duel;
use super::link::{DuelLink, Message, Move, Reply};
use crate::game::Variant;
use crate::records::{Id, PlayerId, Records};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkMeaning {
    /// It is the latest link of this duel of the player's, which it may just have begun or moved on.
    Latest(Duel),
    /// The player sent it. With its duel, unless it is a challenge or the duel was removed.
    Own(Option<Duel>),
    /// The player has dealt with it already. With its duel, unless that was removed.
    Old(Option<Duel>),
    /// It answers a game of this other player on the device.
    ForPlayer(PlayerId),
    /// A challenge, with the duel that playing it would begin.
    Open(Duel),
    /// A move in somebody's duel, with the duel that the player would have if they claimed it.
    Claimable(Duel),
    /// A verdict in somebody else's duel, which can only be looked at.
    Overheard,
}

impl Records {
    /// What `link` is to `player`. The first case that fits applies, and `docs/modes.md` has them as a table.
    /// It stores nothing: a duel in the answer is as it would be if the player took the link up.
    pub fn link_meaning(
        &self,
        player: PlayerId,
        variant: Variant,
        link: &DuelLink,
        today: NaiveDate,
    ) -> LinkMeaning {
        let arrival = Arrival { records: self, player, variant, link, today };
        if let Some(meaning) = arrival.met_before() {
            return meaning;
        }
        // A reply names the game that its sender answered (`re`). This is whose game that is, if it is here.
        let answered = link.message.reply().and_then(|reply| self.owner(self.summary(reply.re?)?));
        if let Some(other) = answered.filter(|owner| owner.id != player) {
            return LinkMeaning::ForPlayer(other.id);
        }
        let answers_player = answered.is_some();
        if let Some(duel) = arrival.continued_duel(answers_player) {
            return LinkMeaning::Latest(duel);
        }
        if answers_player && let Some(duel) = arrival.duel_that_it_begins() {
            return LinkMeaning::Latest(duel);
        }
        match link.message {
            // Everybody who answers one challenge has a duel of their own, so its id is made from both.
            Message::Challenge(offered) => {
                let id = Id::derived_from(&format!("{} {}", player.0, offered.game));
                LinkMeaning::Open(arrival.new_duel(id))
            }
            Message::Move(reply, offered) => arrival
                .past_by_its_number()
                .unwrap_or_else(|| LinkMeaning::Claimable(arrival.claimed_duel(reply, offered))),
            Message::Verdict(_) => arrival.past_by_its_number().unwrap_or(LinkMeaning::Overheard),
        }
    }
}

/// A link that has reached a player.
struct Arrival<'a> {
    records: &'a Records,
    player: PlayerId,
    variant: Variant,
    link: &'a DuelLink,
    today: NaiveDate,
}

impl Arrival<'_> {
    /// Recognises a link that the player has had before, or `None` if it is new to them. It is the latest
    /// link of one of their duels, in which case a name in it renames the rival; or it offers a game of their
    /// own; or it offers a move that they have answered.
    fn met_before(&self) -> Option<LinkMeaning> {
        let Self { records, player, link, .. } = *self;
        let is_latest = |duel: &&Duel| duel.link == *link || duel.link.message.is_same(link.message);
        if let Some(mut duel) = records.duels_of(player).into_iter().find(is_latest).cloned() {
            if !link.by.is_empty() && link.message.sender() != duel.side() {
                duel.rival = link.by.clone();
            }
            return Some(LinkMeaning::Latest(duel));
        }
        let game = link.message.offered()?.game;
        if records.is_game_of(player, game) {
            return Some(LinkMeaning::Own(self.senders_duel().cloned()));
        }
        let mut parts = records.games_of(player).filter_map(|entry| entry.summary.duel.as_deref());
        let answer = parts.find(|part| part.answers.is_some_and(|rivals| rivals.game == game))?;
        Some(LinkMeaning::Old(records.find_duel(player, answer.duel, answer.side()).cloned()))
    }

    /// The player's duel that waits for this very reply, as it is once the reply has arrived. `None` if no
    /// duel waits for it. The reply must answer a game of the player's (`answers_player`), or name no
    /// answered game at all.
    fn continued_duel(&self, answers_player: bool) -> Option<Duel> {
        let reply = self.link.message.reply().filter(|reply| answers_player || reply.re.is_none())?;
        let duels = self.records.duels_of(self.player);
        let waiting = duels.into_iter().find(|duel| duel.is_continued_by(self.link.message))?;
        Some(waiting.after_link(reply.duel, self.link, self.today))
    }

    /// The new duel that the link begins, given that it answers a game of the player's and that no duel of
    /// theirs waits for it. `None` for a verdict that has nothing to begin.
    fn duel_that_it_begins(&self) -> Option<Duel> {
        let is_new_here = self.receivers_duel().is_none();
        match self.link.message {
            // The first reply to a challenge, or a move in a duel that the player has removed.
            Message::Move(reply, _) | Message::Verdict(reply @ Reply { number: 1, .. }) if is_new_here => {
                Some(self.new_duel(reply.duel))
            }
            // Somebody else has answered the same game, so a second duel splits off, under this move's id.
            Message::Move(_, offered) => Some(self.new_duel(offered.game)),
            Message::Challenge(_) | Message::Verdict(_) => None,
        }
    }

    /// Recognises a link that has no game's id in it by its duel and its move's number. A verdict never has
    /// one, and nor does a move from release 3 or earlier, whose id is made up from its text when it is read.
    ///
    /// If the player's duel has got that far already, the link is an old one that they received, or else one
    /// that they sent. `None` otherwise, and for a link that does have a game's id.
    fn past_by_its_number(&self) -> Option<LinkMeaning> {
        let has_game_id = self.link.message.offered().is_some_and(|offered| !offered.game.is_derived());
        if has_game_id {
            return None;
        }
        if let Some(duel) = self.receivers_duel().filter(|duel| self.is_past_in(duel)) {
            return Some(LinkMeaning::Old(Some(duel.clone())));
        }
        let duel = self.senders_duel().filter(|duel| self.is_past_in(duel))?;
        Some(LinkMeaning::Own(Some(duel.clone())))
    }

    /// The duel that the player would have after claiming this move. If they have that side of the duel at an
    /// earlier move, it carries on from here. If theirs is as far or further, a second duel splits off, under
    /// the move's id. The name that the link was sent to is kept, to sign their replies if they have none.
    fn claimed_duel(&self, reply: Reply, offered: Move) -> Duel {
        let duel = match self.receivers_duel() {
            Some(duel) if self.is_past_in(duel) => self.new_duel(offered.game),
            Some(duel) => duel.after_link(reply.duel, self.link, self.today),
            None => self.new_duel(reply.duel),
        };
        Duel { claimed: self.link.to.clone(), ..duel }
    }

    /// Whether `duel` has got as far as this link, or further.
    fn is_past_in(&self, duel: &Duel) -> bool {
        duel.step() >= self.link.message.step()
    }

    /// The player's copy of the link's duel on the side that sent the link, if they have one.
    fn senders_duel(&self) -> Option<&Duel> {
        self.records.find_duel(self.player, self.link.message.reply()?.duel, self.link.message.sender())
    }

    /// The player's copy of the link's duel on the side that it was sent to, if they have one.
    fn receivers_duel(&self) -> Option<&Duel> {
        self.records.find_duel(
            self.player,
            self.link.message.reply()?.duel,
            self.link.message.sender().other(),
        )
    }

    fn new_duel(&self, id: Id) -> Duel {
        Duel::new(id, self.player, self.variant, self.link, self.today)
    }
}
