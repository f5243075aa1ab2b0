//! Works out what a link means for the duels that a player has.
//!
//! A link only ever moves a duel forwards. One from a person of another name, or one that would lower a
//! tally, is kept as a duel of its own: two rows can be mended by removing one, and a wrong merge cannot.

use chrono::NaiveDate;

use super::challenge::{Challenge, DuelGame, MAX_MOVES};
use super::duel::{Duel, DuelState};
use crate::game::Variant;
use crate::records::{Archive, Entry, Mark, Name, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The link is the duel's latest. The duel may have yet to be kept.
    Current(Duel),
    /// It would be, but names somebody else as the person it is for.
    ForAnother(Duel),
    /// The duel has gone on since.
    Old(Duel),
    /// The player sent it.
    Own(Duel),
    /// It is a first challenge that the player sent, so there is no duel.
    OwnChallenge,
}

impl Arrival {
    pub fn duel(&self) -> Option<&Duel> {
        match self {
            Self::Current(duel) | Self::ForAnother(duel) | Self::Old(duel) | Self::Own(duel) => Some(duel),
            Self::OwnChallenge => None,
        }
    }
}

impl Archive {
    pub fn arrival(
        &self,
        player: PlayerId,
        variant: Variant,
        seed: u32,
        link: &Challenge,
        today: NaiveDate,
    ) -> Arrival {
        let mut duels = self.duels(player);
        duels.retain(|duel| duel.is_in(variant));
        let name = &self.history.name_for_friend(player, &link.to);
        let mut new = Duel::received(player, variant, seed, link.clone(), today);

        if let Some(mut duel) = duels.iter().find(|duel| duel.has_link(seed, link)).cloned() {
            if duel.position.rival.is_empty() && duel.link.is_by_opener() != duel.is_opener() {
                (duel.position.rival, duel.link.by) = (link.by.clone(), link.by.clone());
            }
            return Arrival::Current(duel);
        }
        // A first challenge that is copied from the address bar has the id that its receiver gave it.
        if (link.duel.is_none() || link.game.is_some())
            && let Some(arrival) = self.recognise(&mut new, &duels, name)
        {
            return arrival;
        }

        let link = new.link.clone();
        let copies = || duels.iter().filter(|duel| duel.position.duel == link.duel);
        let is_senders = |duel: &&Duel| duel.is_opener() == link.is_by_opener();
        let is_with_sender =
            |duel: &&Duel| !is_senders(duel) && !duel.position.rival.conflicts_with(&link.by);
        let is_past = |duel: &&Duel| duel.step() >= link.step();
        if let Some(duel) = copies().filter(is_with_sender).find(is_past) {
            return Arrival::Old(duel.clone());
        }
        if let Some(duel) = copies().filter(is_senders).find(is_past) {
            return Arrival::Own(duel.clone());
        }

        // A later link of the player's own was sent from another browser.
        let is_own = link.duel.is_some()
            && match copies().find(|duel| duel.game.is_some()) {
                Some(played) => is_senders(&played) && (link.by.matches(name) || link.by == *name),
                None => link.by.matches(name) && !link.to.matches(name),
            };
        if is_own {
            new = new.for_sender();
        }
        let earlier = duels.iter().find(|duel| new.continues(duel));
        if let Some(earlier) = earlier {
            new.uid = earlier.uid;
            let moves_since = if earlier.due().is_some() { 2 } else { 1 };
            let number = MAX_MOVES.min(earlier.position.number + moves_since);
            new.identify(earlier.position.duel.unwrap_or(earlier.uid), number);
            if new.position.rival.is_empty() {
                new.position.rival = earlier.position.rival.clone();
            }
        }
        let is_known_as = earlier.is_some_and(|duel| duel.link.to.matches(&link.to));
        if !is_own && link.to.conflicts_with(name) && !is_known_as {
            Arrival::ForAnother(new)
        } else {
            Arrival::Current(new)
        }
    }

    /// Looks among the player's games for one that sent or answered a first challenge, or a link of release 2.
    fn recognise(&self, new: &mut Duel, duels: &[Duel], name: &Name) -> Option<Arrival> {
        let (seed, link) = (new.seed, new.link.clone());
        let games = || self.history.games_of(new.player).filter(|game| new.is_in(game.summary.variant));
        let duel_of = |game: &Entry| {
            let position = game.summary.duel.as_ref()?.position();
            let is_its_duel = |duel: &&Duel| match position.duel {
                Some(_) => duel.position.duel == position.duel,
                None => duel.position.rival == position.rival && link.tally.is_some(),
            };
            duels.iter().find(|duel| is_its_duel(duel) || duel.position.duel == Some(game.id)).cloned()
        };

        let sent = games().find(|game| match link.game {
            Some(id) => (game.id, game.summary.score) == (id, link.score),
            None => {
                (game.summary.score, &game.summary.name) == (link.score, &link.by)
                    && game.summary.mark != Some(Mark::Known)
                    && self.seed_of(game.id) == Some(seed)
            }
        });
        match (sent, link.tally) {
            (Some(_), None) => return Some(Arrival::OwnChallenge),
            (_, Some(_)) if sent.is_some() || link.by.matches(name) => {
                return Some(Arrival::Own(
                    sent.and_then(duel_of).unwrap_or_else(|| new.clone().for_sender()),
                ));
            }
            _ => {}
        }

        let answer = games().find(|game| {
            matches!(game.summary.duel.as_deref(), Some(DuelGame::Answer { seed: its_seed, challenge })
                if *its_seed == seed && challenge.is_same_move(&link))
        })?;
        let duel = duel_of(answer);
        // The duel was removed. With its old id, the games that were played in it count again.
        if duel.is_none()
            && let Some(Challenge { duel: Some(id), number, .. }) = answer.summary.duel.as_ref()?.challenge()
        {
            new.identify(*id, MAX_MOVES.min(*number));
        }
        duel.map(Arrival::Old)
    }
}

impl Duel {
    /// Whether this duel, made from a link, is what has become of `earlier`.
    fn continues(&self, earlier: &Self) -> bool {
        let (now, before) = (&self.position, &earlier.position);
        let answers_our_move = match earlier.state {
            DuelState::Send(ours) | DuelState::Sent(ours) => {
                now.last.is_some_and(|[score, _]| score == ours.score)
            }
            _ => false,
        };
        // Where there is only a name to go on, no move may be lost that the link does not account for.
        let fits = match earlier.state {
            _ if !self.by_name => earlier.by_name && answers_our_move,
            DuelState::Answer => now.tally != before.tally,
            DuelState::Send(_) => answers_our_move,
            _ => true,
        };
        let is_namesake = self.link.tally.is_some() && now.rival == before.rival;
        now.can_follow(before) && (self.is_copy_of(earlier) || (is_namesake && fits))
    }
}
