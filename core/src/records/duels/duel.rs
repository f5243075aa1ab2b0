//! One side of a duel, and the steps that it takes.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::game::DuelGame;
use super::link::{DuelLink, MAX_MOVES, Message, Move, Reply, Side};
use super::tally::Tally;
use crate::game::{Score, Variant};
use crate::records::fields::{Version, whole};
use crate::records::id::{Id, PlayerId};
use crate::records::players::Name;

/// A link adds no duel to a player who has this many.
pub const MAX_DUELS: usize = 100;

/// `docs/data.md` describes each field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub(crate) v: Version,
    /// Names this stored value. Two players on one device can be the two sides of one `shared_id`.
    #[serde(rename = "uid")]
    pub local_id: Id,
    /// The id that both sides share.
    #[serde(rename = "id")]
    pub shared_id: Id,
    pub player: PlayerId,
    #[serde(rename = "mode")]
    pub variant: Variant,
    pub rival: Name,
    /// The name under which the player claimed a move. It signs their links while they have none.
    pub claimed: Name,
    /// The number of the latest move.
    #[serde(deserialize_with = "whole")]
    pub number: u32,
    pub tally: Tally,
    pub state: DuelState,
    /// The date on which the state last changed.
    pub day: NaiveDate,
    /// The rival's latest link, which is the duel's address.
    pub link: DuelLink,
    /// The player's latest game since then: the answer, and later the rematch.
    pub game: Option<Id>,
}

/// A duel goes through these in order, and the rival's next move takes it back to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DuelState {
    /// The rival's move has arrived.
    Answer,
    /// The player has answered it, and is to set the next.
    Rematch,
    /// The player has played that rematch, and has yet to send it.
    Send(Move),
    /// They have sent it, and wait for the rival.
    Sent(Move),
    /// The rival has sent the verdict on the player's move, and has yet to send their own.
    Answered,
}

impl DuelState {
    /// Whether the duel cannot go on until the player does something.
    pub fn is_owed(self) -> bool {
        !matches!(self, Self::Sent(_) | Self::Answered)
    }
}

impl Duel {
    /// The duel `id` as it stands for `player`, who has just received `link`: with a move to answer or, if
    /// the link is only a verdict, waiting for one. The link's tally is turned round to put the player first.
    /// It gets its `local_id` when it is stored.
    pub fn new(id: Id, player: PlayerId, variant: Variant, link: &DuelLink, day: NaiveDate) -> Self {
        Self {
            v: Version::default(),
            local_id: Id::default(),
            shared_id: id,
            player,
            variant,
            rival: link.by.clone(),
            claimed: Name::default(),
            number: link.message.number(),
            tally: link.tally.flipped(),
            state: if link.message.offered().is_some() { DuelState::Answer } else { DuelState::Answered },
            day,
            link: link.clone(),
            game: None,
        }
    }

    /// This duel once the rival's next `link` has arrived, under the `shared_id` that the link gives it. It
    /// keeps its `local_id`, and the rival's name if the link has none.
    pub(super) fn after_link(&self, id: Id, link: &DuelLink, day: NaiveDate) -> Self {
        let rival = if link.by.is_empty() { self.rival.clone() } else { link.by.clone() };
        Self {
            local_id: self.local_id,
            rival,
            claimed: self.claimed.clone(),
            ..Self::new(id, self.player, self.variant, link, day)
        }
    }

    /// This duel once the player has played what was due, as the game `game` on `seed`. After an answer the
    /// tally is updated and the rematch is due. After a rematch, that game is the next move, ready to send.
    pub fn after_game(&self, game: Id, part: &DuelGame, seed: u32, day: NaiveDate) -> Self {
        let ours = Move { game, seed, score: part.score, assisted: part.no_point.is_some() };
        let (number, state) = match part.answers {
            Some(_) => (self.number, DuelState::Rematch),
            None => (MAX_MOVES.min(self.number + 1), DuelState::Send(ours)),
        };
        Self { number, state, tally: part.tally_after(), day, game: Some(game), ..self.clone() }
    }

    /// This duel once its move has been handed to another app or copied. `None` if it had none to send.
    pub fn after_sending(&self, day: NaiveDate) -> Option<Self> {
        let DuelState::Send(ours) = self.state else { return None };
        Some(Self { state: DuelState::Sent(ours), day, ..self.clone() })
    }

    /// The part that the player's next game would have in this duel, with no score yet: the answer to the
    /// rival's move, or the rematch. `None` if the player has no game to play.
    pub fn due(&self) -> Option<DuelGame> {
        let answers = match self.state {
            // The link always offers a move in this state, unless the stored duel was edited by hand.
            DuelState::Answer => Some(self.link.message.offered()?),
            DuelState::Rematch => None,
            _ => return None,
        };
        let Self { shared_id: duel, number, tally, .. } = *self;
        Some(DuelGame {
            duel,
            number,
            rival: self.rival.clone(),
            tally,
            answers,
            score: Score(0),
            no_point: None,
        })
    }

    /// Whether a game with this part is an attempt at what is [`Self::due`].
    pub fn awaits(&self, part: &DuelGame) -> bool {
        self.due().is_some_and(|due| due.is_same_step_as(part))
    }

    /// The link that brings the rival up to date: the player's move once it has been played, and before that
    /// the verdict on the rival's. It is signed with `name`, or if that is empty with the name that the
    /// player claimed a move under. `None` while the player has a move to answer, or has only had a verdict.
    pub fn reply(&self, name: &Name) -> Option<DuelLink> {
        let re = self.link.message.offered().map(|rivals| rivals.game).filter(|game| !game.is_derived());
        let reply = Reply { duel: self.shared_id, number: self.number, re };
        let message = match self.state {
            DuelState::Rematch => Message::Verdict(reply),
            DuelState::Send(ours) | DuelState::Sent(ours) => Message::Move(reply, ours),
            DuelState::Answer | DuelState::Answered => return None,
        };
        let by = if name.is_empty() { self.claimed.clone() } else { name.clone() };
        Some(DuelLink { message, tally: self.tally, by, to: self.rival.clone() })
    }

    /// Whether `message` is the rival's reply to the move that this duel waits on, be it their verdict or
    /// their next move. Always `false` while it is the player's turn to play.
    pub(super) fn is_continued_by(&self, message: Message) -> bool {
        let Some(reply) = message.reply() else { return false };
        // The player's latest move, by the id of its game.
        let waits_on = match self.state {
            DuelState::Send(ours) | DuelState::Sent(ours) => Some(ours.game),
            DuelState::Answered => self.link.message.reply().and_then(|verdict| verdict.re),
            DuelState::Answer | DuelState::Rematch => return false,
        };
        match (reply.re, waits_on) {
            // It names the player's game as the one that it answers. Its duel's id is this one's, or that
            // game's own if the rival has split a second duel off at that game.
            (Some(re), Some(ours)) => re == ours && (reply.duel == self.shared_id || reply.duel == re),
            // With no game named, it has to be further on in this duel, and no further than the next move.
            _ => {
                let next_move = 2 * (self.number + 1);
                reply.duel == self.shared_id && self.step() < message.step() && message.step() <= next_move
            }
        }
    }

    /// Whether the player is this duel's challenger or the one who was challenged. While they have an answer
    /// or a rematch to play, the latest move is the rival's, and otherwise it is their own.
    pub fn side(&self) -> Side {
        let setter = Side::that_sets(self.number);
        if matches!(self.state, DuelState::Answer | DuelState::Rematch) { setter.other() } else { setter }
    }

    pub fn own_picture(&self) -> &'static str {
        self.side().picture(self.shared_id)
    }

    /// How far the duel has got, as a number that only rises: 2 once move 1 is set, 3 once it is answered, 4
    /// once move 2 is set, and so on. [`Message::step`] uses the same scale.
    pub(super) fn step(&self) -> u32 {
        2 * self.number + u32::from(matches!(self.state, DuelState::Rematch | DuelState::Answered))
    }

    /// Whether this stored copy of a duel must not be written over by `other`, another tab's copy. That is so
    /// if it has got further, or if it has got as far through a different game, since the first game to be
    /// stored counts.
    pub(crate) fn stands_against(&self, other: &Self) -> bool {
        let took_it_first = self.step() == other.step() && self.game.is_some() && self.game != other.game;
        took_it_first || self.got_further_than(other)
    }

    /// Whether this copy of a duel is at a later step than `other`. At the same step, one whose move has been
    /// sent is further than one whose move has not.
    pub fn got_further_than(&self, other: &Self) -> bool {
        (self.step(), !self.state.is_owed()) > (other.step(), !other.state.is_owed())
    }
}
