//! Saves a game as it is played. A discarded tab gets no warning, so every move is written.

use crate::game::{Game, Prompt, Record, Stage};
use crate::records::{Archive, GameMeta, History, Summary, UnfinishedGame};

/// A record with more inputs than this, some 45 rounds, is slow to write. It is saved only while the
/// board is dark between rounds, and when it is paused.
const LONG_RECORD: usize = 2_000;

/// A game's place in storage.
pub(crate) struct SaveSlot {
    pub meta: GameMeta,
    /// Where the game stood when it was last saved or restored: its number of inputs, and its prompt.
    position: Option<(usize, Prompt)>,
    /// As last saved or restored.
    saved: Option<UnfinishedGame>,
    /// This tab has played it, and not merely restored it.
    pub was_played_here: bool,
    /// The game has ended, and its result has been handed to the archive.
    is_filed: bool,
}

impl SaveSlot {
    pub fn new(meta: GameMeta) -> Self {
        Self { meta, position: None, saved: None, was_played_here: false, is_filed: false }
    }

    /// Restoring writes nothing, since another tab may still be playing the game.
    pub fn restored(meta: GameMeta, saved: UnfinishedGame, game: &Game, record: &Record) -> Self {
        Self {
            position: Some((record.inputs.len(), game.view().prompt)),
            saved: Some(saved),
            ..Self::new(meta)
        }
    }

    pub fn is_due(&self, game: &Game, record: &Record) -> bool {
        if game.outcome().is_some() {
            return !self.is_filed;
        }
        let view = game.view();
        let is_at_rest = matches!(view.stage, Stage::Between | Stage::Paused) && view.press.is_none();
        self.position != Some((record.inputs.len(), view.prompt))
            && (is_at_rest || record.inputs.len() <= LONG_RECORD)
    }

    pub fn save(&mut self, game: &Game, record: &Record, archive: &mut Archive, unix_millis: u64) {
        let summary = Summary::of(game, record.variant, &self.meta, unix_millis);
        self.position = Some((record.inputs.len(), game.view().prompt));
        self.was_played_here = true;
        self.is_filed = game.outcome().is_some();
        if !self.is_filed {
            let unfinished = UnfinishedGame::new(summary, record, &self.meta);
            self.saved = Some(unfinished.clone());
            archive.save_unfinished(unfinished);
        } else if game.sequence().is_empty() {
            // It was quit in its first countdown, so there is nothing to keep.
            archive.discard_unfinished(self.meta.id);
        } else {
            archive.finish(self.meta.id, summary, record);
        }
    }

    /// Whether the stored game has been moved on, finished or erased by anything but this slot.
    pub fn is_overtaken(&self, history: &History) -> bool {
        let stored = history.unfinished(self.meta.id);
        if self.is_filed { stored.is_some() } else { self.saved.is_some() && self.saved.as_ref() != stored }
    }
}
