//! Sets up a game: its seed, and whether it can rank.

use rand::Rng;

use super::autosave::SaveSlot;
use super::board::Board;
use super::event::Now;
use super::seating;
use crate::game::{Millis, Mode, Moment, Variant};
use crate::records::{Archive, Duel, GameMeta, Id, NextGame, PlayerId, daily};

/// An early START counts for no more than this, so that its first signal is never missed.
const MAX_HEAD_START: Millis = Millis(2_700);

pub(super) struct NewGame {
    pub variant: Variant,
    /// `None` leaves it to chance, or in the Daily to the date.
    pub seed: Option<u32>,
    pub duel: Option<Duel>,
    /// When START was pressed, if that was before the app had loaded.
    pub pressed: Option<Moment>,
}

impl NewGame {
    pub fn fresh(variant: Variant) -> Self {
        Self { variant, seed: None, duel: None, pressed: None }
    }

    /// A board on which the game is counting down.
    pub fn start(self, archive: &Archive, player: PlayerId, random: &mut impl Rng, now: Now) -> Board {
        let history = archive.history();
        let (seed, known) = match (self.seed, self.variant.mode()) {
            (Some(seed), _) => (seed, true),
            (None, Mode::Daily) => {
                (daily::seed(now.today), history.dailies(player, now.today).attempt.is_some())
            }
            (None, _) => (random.next_u32(), false),
        };
        let meta = GameMeta {
            id: Id::new(now.unix_millis, random.next_u32()),
            player,
            unix_millis: now.unix_millis,
            day: now.today,
            known,
            names: seating::names(archive, player, self.variant.rules().seats),
            duel: self.duel,
        };
        let mut board = Board::new(self.variant, NextGame::Fresh, now.moment);
        board.console.set_aids(seating::aids(history, player, &meta.names));
        board
            .console
            .start(seed, self.pressed.map_or(now.moment, |pressed| pressed.max(now.moment - MAX_HEAD_START)));
        board.slot = Some(SaveSlot::new(meta));
        board
    }
}
