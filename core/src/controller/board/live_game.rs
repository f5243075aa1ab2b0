//! The player's game, which is saved as it is played, since a tab that is discarded gets no warning.

use super::highlight::Highlights;
use crate::controller::context::Context;
use crate::controller::duels;
use crate::game::{Console, Game, Input, Mode, Moment, Prompt, Record, Stage};
use crate::records::{Change, Count, GameMeta, Records, Summary, UnfinishedGame};

/// A record with more inputs than this, some 45 rounds, is slow to write. It is saved only while the
/// board is dark between rounds, and when it is paused.
const LONG_RECORD: usize = 2_000;

/// A game that is running, paused or playing its ending.
pub(crate) struct LiveGame {
    pub(super) console: Console,
    pub meta: GameMeta,
    pub highlights: Highlights,
    /// Where the game stood when it was last saved or restored: its number of inputs, and its prompt.
    position: Option<(usize, Prompt)>,
    /// As last saved or restored.
    saved: Option<UnfinishedGame>,
    /// This tab has played it, and not merely restored it.
    pub(super) was_played_here: bool,
    /// When START was pressed, if that was before the app had loaded and the page has yet to be painted.
    pub(super) early_start: Option<Moment>,
    /// The game has ended, and its result has been committed.
    has_stored_result: bool,
}

impl LiveGame {
    /// A game on `console` whose START was pressed at `start`.
    pub(super) fn start(mut console: Console, meta: GameMeta, seed: u32, start: Moment) -> Self {
        console.start(seed, start);
        Self::new(console, meta)
    }

    /// The stored unfinished game `saved`, paused. `None` if its record cannot be played. Restoring writes
    /// nothing, since another tab may still be playing it.
    pub(super) fn restore(saved: &UnfinishedGame, now: Moment) -> Option<Self> {
        let (record, meta) = saved.reopen()?;
        let mut console = Console::default();
        console.advance(now);
        console.restore(record).ok()?;
        let live = Self::new(console, meta);
        Some(Self { position: Some(live.position_now()), saved: Some(saved.clone()), ..live })
    }

    fn new(console: Console, meta: GameMeta) -> Self {
        let highlights = Highlights::default();
        Self {
            console,
            meta,
            highlights,
            position: None,
            saved: None,
            was_played_here: false,
            early_start: None,
            has_stored_result: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.console.game().expect("both constructors put a game on the console")
    }

    pub fn record(&self) -> &Record {
        self.console.record().expect("both constructors put a game on the console")
    }

    /// How the game would count if it ended now.
    pub fn count(&self, records: &Records) -> Count {
        let summary = Summary::of(self.game(), self.record().variant, &self.meta, self.meta.unix_millis);
        records.count(self.meta.id, &summary)
    }

    /// Whether [`Self::save`] has anything to write now: a result that has yet to be stored, or progress
    /// since the last save. An unfinished drill is never saved, and a very long game only while no pad is
    /// lit.
    pub fn needs_saving(&self) -> bool {
        if self.game().outcome().is_some() {
            return !self.has_stored_result;
        }
        // An unfinished drill is not kept.
        if self.meta.drill.is_some() || self.position == Some(self.position_now()) {
            return false;
        }
        let view = self.game().view();
        let is_at_rest = matches!(view.stage, Stage::Between | Stage::Paused) && view.press.is_none();
        is_at_rest || self.record().inputs.len() <= LONG_RECORD
    }

    /// Stores the game as it stands at `unix_millis`, if it needs saving. While it is under way it is stored
    /// as unfinished. Once it has ended its result is stored, or, if it was not really played, its unfinished
    /// copy is removed. If the game is the first of a duel, that duel is stored with it.
    pub(super) fn save(&mut self, context: &mut Context, unix_millis: u64) {
        if !self.needs_saving() {
            return;
        }
        if self.was_played() {
            self.begin_duel(context);
        }
        self.position = Some(self.position_now());
        self.was_played_here = true;
        self.has_stored_result = self.game().outcome().is_some();
        let record = self.record();
        let summary = Summary::of(self.game(), record.variant, &self.meta, unix_millis);
        if !self.has_stored_result {
            let unfinished = UnfinishedGame::new(summary, record, &self.meta);
            self.saved = Some(unfinished.clone());
            context.commit([Change::Unfinished(unfinished)]);
        } else if self.was_played() {
            context.commit(context.records().finish(self.meta.id, summary, record));
        } else {
            context.archive.discard(UnfinishedGame::new(summary, record, &self.meta));
        }
    }

    /// Stores the duel that this game begins, if there is one. Until the first light it was only kept with
    /// the game. Nothing is stored if another tab has meanwhile taken that duel as far.
    fn begin_duel(&mut self, context: &mut Context) {
        let Some(duel) = self.meta.begins.take() else { return };
        let stored = context.records().find_duel(duel.player, duel.shared_id, duel.side());
        if stored.is_none_or(|stored| duel.got_further_than(stored)) {
            duels::store(*duel, context);
        }
    }

    /// Whether the stored game has been moved on, finished or erased by anything but this tab.
    pub(super) fn is_overtaken(&self, records: &Records) -> bool {
        let stored = records.unfinished(self.meta.id);
        if self.has_stored_result {
            // Storing the result removed the unfinished copy, so one that is there now came from elsewhere.
            return stored.is_some();
        }
        self.saved.is_some() && self.saved.as_ref() != stored
    }

    /// Whether the game counts as played: it has shown its first light or, in the Daily, a pad has been
    /// pressed.
    fn was_played(&self) -> bool {
        match self.record().variant.mode() {
            Mode::Daily => self.record().inputs.iter().any(|(_, input)| matches!(input, Input::Press(_))),
            _ => !self.game().sequence().is_empty(),
        }
    }

    /// Two things that change whenever the game makes progress: its number of inputs, and its prompt.
    fn position_now(&self) -> (usize, Prompt) {
        (self.record().inputs.len(), self.game().view().prompt)
    }
}
