//! What is on the board: the player's own console, and a replay that may be shown over it.

use super::autosave::SaveSlot;
use super::event::Source;
use super::highlight::Highlights;
use crate::game::{Console, Game, Input, Millis, Moment, Pad, Record, Stage, Variant};
use crate::records::{Archive, Id, Link, Name, NextGame, UnfinishedGame};

/// A deadline missed by more than this means that the player saw none of what led up to it.
const STALL: Millis = Millis(1_000);

#[derive(Default)]
pub(super) struct Board {
    /// The player's own game. Its variant is the mode that is open.
    pub console: Console,
    /// What START will begin.
    pub next: NextGame,
    /// Present while the console holds a game.
    pub slot: Option<SaveSlot>,
    pub highlights: Highlights,
    /// A finished game whose result is shown while the console waits for START.
    pub stored_result: Option<Id>,
    pub replay: Option<ShownReplay>,
    /// Set once a replay has covered the result, so that it is not celebrated again.
    pub is_result_old: bool,
    /// Whatever made the latest press, which alone can release it.
    holder: Option<Source>,
}

pub(super) struct ShownReplay {
    console: Console,
    pub names: Vec<Name>,
}

impl Board {
    pub fn new(variant: Variant, next: NextGame, now: Moment) -> Self {
        let mut console = Console::default();
        console.advance(now);
        console.open(variant);
        // START plays a replay, so it must not be behind a power switch.
        if matches!(next, NextGame::Replay(..)) {
            console.set_power(true);
        }
        Self { console, next, ..Self::default() }
    }

    /// A board with a saved game on it, paused.
    pub fn restore_unfinished(saved: &UnfinishedGame, now: Moment) -> Option<Self> {
        let (record, meta) = saved.reopen()?;
        let mut board = Self::new(record.variant, NextGame::Fresh, now);
        board.console.restore(record).ok()?;
        let (game, record) = board.console.game().zip(board.console.record())?;
        board.highlights = Highlights::from_here(game);
        board.slot = Some(SaveSlot::restored(meta, saved.clone(), game, record));
        Some(board)
    }

    /// The console that the player sees.
    pub fn shown(&self) -> &Console {
        self.replay.as_ref().map_or(&self.console, |replay| &replay.console)
    }

    fn shown_mut(&mut self) -> &mut Console {
        self.replay.as_mut().map_or(&mut self.console, |replay| &mut replay.console)
    }

    /// The player's own game and its slot, unless a replay hides them.
    pub fn live(&self) -> Option<(&Game, &SaveSlot)> {
        self.console.game().zip(self.slot.as_ref()).filter(|_| self.replay.is_none())
    }

    pub fn has_unfinished_game(&self) -> bool {
        self.console.game().is_some_and(|game| game.outcome().is_none())
    }

    /// Whether there is no game, result or link here for the player to come back to.
    pub fn is_empty(&self) -> bool {
        self.slot.is_none() && self.stored_result.is_none() && self.next == NextGame::Fresh
    }

    pub fn fragment(&self) -> String {
        Link::fragment(self.console.variant(), &self.next)
    }

    /// Moves time on. After a stall the game is paused where it stood.
    pub fn advance(&mut self, now: Moment) {
        if self.shown().view().deadlines.earliest().is_some_and(|due| now - due > STALL) {
            self.apply(Input::Pause);
        }
        self.console.advance(now);
        self.shown_mut().advance(now);
    }

    pub fn apply(&mut self, input: Input) -> bool {
        self.shown_mut().apply(input)
    }

    pub fn press(&mut self, pad: Pad, source: Source) {
        if !self.apply(Input::Press(pad)) {
            return;
        }
        match source {
            Source::Click => _ = self.apply(Input::Release),
            _ => self.holder = Some(source),
        }
    }

    pub fn release(&mut self, source: Option<Source>) {
        if self.holder.take_if(|holder| source.is_none_or(|source| source == *holder)).is_some() {
            self.apply(Input::Release);
        }
    }

    pub fn play_recall(&mut self, sequence: &[Pad]) {
        self.shown_mut().play_recall(sequence);
    }

    /// Shows a replay. The player's own game is paused under it.
    pub fn watch(&mut self, record: Record, names: Vec<Name>) {
        self.is_result_old = self.console.game().is_some_and(Game::is_over);
        self.console.apply(Input::Pause);
        let mut console = Console::default();
        console.advance(self.console.now());
        console.watch(record);
        self.replay = Some(ShownReplay { console, names });
    }

    /// Removes a replay that was stopped, or that has ended over something of the player's own.
    pub fn remove_spent_replay(&mut self) {
        let keeps_its_result = self.is_empty() || matches!(self.next, NextGame::Replay(..));
        self.replay.take_if(|replay| match replay.console.view().stage {
            Stage::Over => !keeps_its_result,
            stage => !stage.under_way(),
        });
    }

    pub fn needs_saving(&self) -> bool {
        match (&self.slot, self.console.game(), self.console.record()) {
            (Some(slot), Some(game), Some(record)) => slot.is_due(game, record),
            _ => false,
        }
    }

    pub fn autosave(&mut self, archive: &mut Archive, unix_millis: u64) {
        if let (Some(slot), Some(game), Some(record)) =
            (&mut self.slot, self.console.game(), self.console.record())
            && slot.is_due(game, record)
        {
            slot.save(game, record, archive, unix_millis);
        }
    }

    /// Pauses the player's game and saves it, so that the board can be given to another.
    pub fn put_away(&mut self, archive: &mut Archive, unix_millis: u64) {
        self.console.apply(Input::Pause);
        self.autosave(archive, unix_millis);
    }

    /// Ends the player's game with the score so far.
    pub fn quit(&mut self, archive: &mut Archive, unix_millis: u64) {
        self.console.apply(Input::Quit);
        self.autosave(archive, unix_millis);
    }
}
