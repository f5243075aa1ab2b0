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
    /// The first case that fits applies. `docs/modes.md` has them as a table.
    pub fn link_meaning(
        &self,
        player: PlayerId,
        variant: Variant,
        link: &DuelLink,
        today: NaiveDate,
    ) -> LinkMeaning {
        let arrival = Arrival { records: self, player, variant, link, today };
        let answered = link.message.reply().and_then(|reply| self.owner(self.summary(reply.re?)?));
        let answers_player = answered.is_some_and(|owner| owner.id == player);
        match link.message {
            _ if let Some(meaning) = arrival.met_before() => meaning,
            _ if let Some(other) = answered
                && !answers_player =>
            {
                LinkMeaning::ForPlayer(other.id)
            }
            _ if let Some(duel) = arrival.continued_duel(answers_player) => LinkMeaning::Latest(duel),
            // The start of a duel, or the return of one that was removed.
            Message::Move(reply, _) | Message::Verdict(reply @ Reply { number: 1, .. })
                if answers_player && arrival.receivers_duel().is_none() =>
            {
                LinkMeaning::Latest(arrival.new_duel(reply.duel))
            }
            // Somebody else has answered the same game, so this duel splits off.
            Message::Move(_, offered) if answers_player => {
                LinkMeaning::Latest(arrival.new_duel(offered.game))
            }
            Message::Challenge(offered) => LinkMeaning::Open(
                arrival.new_duel(Id::derived_from(&format!("{} {}", player.0, offered.game))),
            ),
            _ if let Some(meaning) = arrival.placed_by_number() => meaning,
            Message::Move(reply, offered) => LinkMeaning::Claimable(arrival.claimed_duel(reply, offered)),
            Message::Verdict(_) => LinkMeaning::Overheard,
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
    /// A duel's latest link, which may bring a new name; a move of the player's own; or one that they answered.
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

    /// The duel that waits for this link, once it has it. A reply with no `re` can do this, and nothing else.
    fn continued_duel(&self, answers_player: bool) -> Option<Duel> {
        let reply = self.link.message.reply().filter(|reply| answers_player || reply.re.is_none())?;
        let duels = self.records.duels_of(self.player);
        let waiting = duels.into_iter().find(|duel| duel.is_continued_by(self.link.message))?;
        Some(waiting.after_link(reply.duel, self.link, self.today))
    }

    /// A verdict names no game of the sender's, and nor does every move. Only its number shows it to be past.
    fn placed_by_number(&self) -> Option<LinkMeaning> {
        if self.link.message.offered().is_some_and(|offered| !offered.game.is_derived()) {
            return None;
        }
        let past = |duel: Option<&Duel>| duel.filter(|duel| self.is_past_in(duel)).cloned().map(Some);
        past(self.receivers_duel()).map(LinkMeaning::Old).or(past(self.senders_duel()).map(LinkMeaning::Own))
    }

    /// A claimed move takes the place of that side's duel if it is later, and otherwise splits off from it.
    fn claimed_duel(&self, reply: Reply, offered: Move) -> Duel {
        let duel = match self.receivers_duel() {
            Some(duel) if self.is_past_in(duel) => self.new_duel(offered.game),
            Some(duel) => duel.after_link(reply.duel, self.link, self.today),
            None => self.new_duel(reply.duel),
        };
        Duel { claimed: self.link.to.clone(), ..duel }
    }

    fn is_past_in(&self, duel: &Duel) -> bool {
        duel.step() >= self.link.message.step()
    }

    fn senders_duel(&self) -> Option<&Duel> {
        self.records.find_duel(self.player, self.link.message.reply()?.duel, self.link.message.sender())
    }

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
