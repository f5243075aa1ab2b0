//! One duel, as one of its two players keeps it.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::challenge::{Challenge, DuelGame, MAX_MOVES};
use super::position::Position;
use crate::game::{Score, Variant};
use crate::records::storage::{Stored, VERSION, is_default, require, whole};
use crate::records::{Id, Name, NextGame, PlayerId, Summary};

/// `docs/data.md` describes each field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    #[serde(deserialize_with = "whole")]
    pub(super) v: u32,
    /// Names the storage key. Two players on one device can be the two sides of a duel.
    pub uid: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub player: PlayerId,
    #[serde(rename = "mode")]
    pub variant: Variant,
    pub state: DuelState,
    pub position: Position,
    /// The date on which the state last changed.
    pub day: NaiveDate,
    /// The seed of `link`.
    #[serde(deserialize_with = "whole")]
    pub seed: u32,
    /// The latest link that was opened, which is the duel's address.
    pub link: Challenge,
    /// The latest game that counted since then: the answer, and later the rematch.
    #[serde(default, skip_serializing_if = "is_default")]
    pub game: Option<Id>,
    /// The rival's link had a tally but no id, or was stored by release 2. The next is matched by name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) by_name: bool,
    /// It was removed, and is stored only so that release 2's games do not bring it back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) removed: bool,
}

/// A duel goes through these in order, and the rival's next move takes it back to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DuelState {
    /// The rival's move has arrived.
    Answer,
    /// The player has answered it, and is to set the next.
    Rematch,
    Send(Move),
    Sent(Move),
    /// The rival has sent the verdict on the player's move, and has yet to send their own.
    Answered,
}

impl DuelState {
    /// Which of the three states that the player is shown it belongs to.
    pub fn name(self) -> &'static str {
        match self {
            Self::Answer | Self::Rematch => "play",
            Self::Send(_) => "send",
            Self::Sent(_) | Self::Answered => "waiting",
        }
    }

    /// Whether the duel cannot go on until the player does something.
    pub fn is_owed(self) -> bool {
        !matches!(self, Self::Sent(_) | Self::Answered)
    }
}

/// A rematch that the player has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    #[serde(deserialize_with = "whole")]
    pub seed: u32,
    pub score: Score,
    pub assisted: bool,
}

impl Duel {
    /// The duel as the person to whom `link` was sent has it. It has no id of its own until it is kept.
    pub(super) fn received(
        player: PlayerId,
        variant: Variant,
        seed: u32,
        link: Challenge,
        day: NaiveDate,
    ) -> Self {
        Self {
            v: VERSION,
            uid: Id::NONE,
            player,
            variant,
            state: if link.is_verdict { DuelState::Answered } else { DuelState::Answer },
            position: Position::of_receiver(&link),
            day,
            seed,
            by_name: link.number == 0,
            link,
            game: None,
            removed: false,
        }
    }

    /// The same duel as the sender of its link has it.
    pub(super) fn for_sender(self) -> Self {
        let sent = Move { seed: self.seed, score: self.link.score, assisted: self.link.assisted };
        let state = if self.link.is_verdict { DuelState::Rematch } else { DuelState::Sent(sent) };
        Self { state, position: Position::of_sender(&self.link), ..self }
    }

    /// Supplies the id and the number of the move, if the link did not.
    pub(super) fn identify(&mut self, id: Id, number: u32) {
        if self.link.duel.is_none() {
            (self.link.duel, self.link.number) = (Some(id), number);
            (self.position.duel, self.position.number) = (Some(id), number);
        }
    }

    pub fn address(&self) -> NextGame {
        NextGame::Seed(self.seed, Some(self.link.clone()))
    }

    /// The game that the player is to play next, if any.
    pub fn due(&self) -> Option<DuelGame> {
        match self.state {
            DuelState::Answer => Some(DuelGame::Answer { seed: self.seed, challenge: self.link.clone() }),
            DuelState::Rematch => Some(DuelGame::Rematch(self.position.clone())),
            _ => None,
        }
    }

    /// Whether game `id` is an attempt at what is [`Self::due`].
    pub(super) fn awaits(&self, id: Id, variant: Variant, part: &DuelGame) -> bool {
        let ours = &self.position;
        self.is_in(variant)
            && match (self.state, part) {
                (DuelState::Answer, DuelGame::Answer { seed, challenge }) => self.has_link(*seed, challenge),
                (DuelState::Rematch, DuelGame::Rematch(theirs)) => {
                    let is_this_move = match theirs.duel {
                        Some(_) => (theirs.duel, theirs.number) == (ours.duel, ours.number),
                        None => Some(id) > self.game,
                    };
                    is_this_move && theirs.tally == ours.tally && !theirs.rival.conflicts_with(&ours.rival)
                }
                _ => false,
            }
    }

    /// Moves on, now that the game that was due has been played on `seed`.
    pub(super) fn advance(&mut self, id: Id, game: &Summary, seed: u32) {
        if self.state == DuelState::Answer {
            self.position = Position::after(&self.link, game);
            self.state = DuelState::Rematch;
        } else {
            self.position.number = MAX_MOVES.min(self.position.number + 1);
            self.state = DuelState::Send(Move { seed, score: game.score, assisted: game.is_assisted() });
        }
        (self.game, self.day) = (Some(id), game.day);
    }

    /// The link that brings the rival up to date: the player's move, or before that the verdict.
    pub fn reply(&self, by: &Name) -> Option<(u32, Challenge)> {
        let Position { tally, last, no_point, duel, number, .. } = self.position;
        let (by, to, tally) = (by.clone(), self.position.rival.clone(), Some(tally));
        let link = Challenge { by, to, tally, last, no_point, duel, number, ..Challenge::default() };
        match self.state {
            DuelState::Rematch => Some((self.seed, Challenge { is_verdict: true, ..link })),
            DuelState::Send(Move { seed, score, assisted })
            | DuelState::Sent(Move { seed, score, assisted }) => {
                Some((seed, Challenge { score, assisted, ..link }))
            }
            DuelState::Answer | DuelState::Answered => None,
        }
    }

    /// Strict can change during a rematch in release 2, so it does not tell two duels apart.
    pub(super) fn is_in(&self, variant: Variant) -> bool {
        self.variant.with_strict(false) == variant.with_strict(false)
    }

    pub(super) fn has_link(&self, seed: u32, link: &Challenge) -> bool {
        self.seed == seed && self.link.is_same_move(link)
    }

    /// How far the duel has got, on the scale of [`Challenge::step`].
    pub(super) fn step(&self) -> u32 {
        2 * self.position.number + u32::from(matches!(self.state, DuelState::Rematch | DuelState::Answered))
    }

    /// Whether the player made the duel's first move.
    pub(super) fn is_opener(&self) -> bool {
        self.position.number.is_multiple_of(2) == matches!(self.state, DuelState::Answer | DuelState::Rematch)
    }

    /// Whether the two are copies of one side of one duel, such as two devices keep.
    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.position, &other.position);
        let is_same_side = ours.duel == theirs.duel && self.is_opener() == other.is_opener();
        self.player == other.player
            && (is_same_side && !ours.rival.conflicts_with(&theirs.rival) || self.uid == other.uid)
    }

    pub(super) fn got_further_than(&self, other: &Self) -> bool {
        let progress = |duel: &Self| (duel.step(), !duel.state.is_owed());
        progress(self) > progress(other)
    }
}

impl Stored for Duel {
    fn validate(&self) -> Result<(), &'static str> {
        require("v", self.v == VERSION)?;
        require("mode", self.variant.has_duels())?;
        require("position.number", self.position.number <= MAX_MOVES)?;
        require("link.number", self.link.number <= MAX_MOVES)
    }
}
