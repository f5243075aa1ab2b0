//! What is on the board: one of three states, and a replay that may be shown over any of them.

use super::autosave::SaveSlot;
use super::event::{Now, Source};
use super::highlight::Highlights;
use super::result::{GameResult, Origin};
use crate::game::{Console, Game, Input, Millis, Moment, Pad, Prompt, Record, Replay, Stage, Variant, View};
use crate::records::{Archive, Name, NextGame, UnfinishedGame};

/// A deadline missed by more than this means that the player saw none of what led up to it.
const STALL: Millis = Millis(1_000);

pub(crate) struct Session {
    /// Its variant is the mode that is open.
    pub console: Console,
    pub state: SessionState,
    pub replay: Option<ShownReplay>,
    /// Whatever made the latest press, which alone can release it.
    holder: Option<Source>,
}

pub(crate) enum SessionState {
    /// With what START will begin.
    Waiting(NextGame),
    /// The console holds a game, which may be paused or playing its ending.
    Playing(Box<SaveSlot>, Highlights),
    /// With what START will begin.
    Result(Box<GameResult>, NextGame),
}

pub(crate) struct ShownReplay {
    pub playback: Replay,
    /// The names in Party's seats.
    pub names: Vec<Name>,
}

/// What a press on START would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartState {
    Ready,
    /// It would end the game that is under way, as it can in Encore.
    Restarts,
    Unavailable,
}

impl Session {
    pub fn waiting(variant: Variant, next: NextGame, now: Moment) -> Self {
        let mut console = Console::default();
        console.advance(now);
        console.open(variant);
        // START plays a replay, so it must not be behind a power switch.
        if matches!(next, NextGame::Replay(..)) {
            console.set_power(true);
        }
        Self { console, state: SessionState::Waiting(next), replay: None, holder: None }
    }

    /// A saved game, paused.
    pub fn restored(saved: &UnfinishedGame, now: Moment) -> Option<Self> {
        let (record, meta) = saved.reopen()?;
        let mut session = Self::waiting(record.variant, NextGame::Fresh, now);
        session.console.restore(record).ok()?;
        let (game, record) = session.console.game().zip(session.console.record())?;
        let slot = SaveSlot::restored(meta, saved.clone(), game, record);
        session.state = SessionState::Playing(Box::new(slot), Highlights::from_here(game));
        Some(session)
    }

    /// Shows a result that was not just played here. The console gets its game too, if the record is kept.
    pub fn show_result(&mut self, result: GameResult) {
        self.console.set_power(true);
        if let Some(details) = &result.details {
            _ = self.console.restore(details.record.clone());
        }
        self.state = SessionState::Result(Box::new(result), self.next().clone());
    }

    /// What START will begin.
    pub fn next(&self) -> &NextGame {
        match &self.state {
            SessionState::Waiting(next) | SessionState::Result(_, next) => next,
            SessionState::Playing(..) => &NextGame::Fresh,
        }
    }

    pub fn slot(&self) -> Option<&SaveSlot> {
        match &self.state {
            SessionState::Playing(slot, _) => Some(slot),
            _ => None,
        }
    }

    /// The player's own game and its slot, unless a replay hides them.
    pub fn live(&self) -> Option<(&Game, &SaveSlot)> {
        self.console.game().zip(self.slot()).filter(|_| self.replay.is_none())
    }

    /// The result, unless a replay hides it.
    pub fn result(&self) -> Option<&GameResult> {
        match (&self.state, &self.replay) {
            (SessionState::Result(result, _), None) => Some(result),
            _ => None,
        }
    }

    pub fn has_unfinished_game(&self) -> bool {
        self.console.game().is_some_and(|game| game.outcome().is_none())
    }

    /// Whether there is no game, result or link here for the player to come back to.
    pub fn is_empty(&self) -> bool {
        match &self.state {
            SessionState::Waiting(next) => *next == NextGame::Fresh,
            SessionState::Playing(..) => false,
            SessionState::Result(result, next) => result.origin == Origin::Replay && *next == NextGame::Fresh,
        }
    }

    pub fn start_state(&self) -> StartState {
        match self.has_unfinished_game() {
            _ if self.replay.is_some() || !self.console.is_on() => StartState::Unavailable,
            false => StartState::Ready,
            true if self.console.variant().rules().restartable() => StartState::Restarts,
            true => StartState::Unavailable,
        }
    }

    pub fn view(&self) -> View {
        match (&self.replay, &self.state) {
            (Some(replay), _) => replay.playback.view(),
            (None, SessionState::Result(result, _)) => View {
                stage: Stage::Over,
                prompt: Prompt::Finished(result.summary.outcome),
                score: result.summary.score,
                ..self.console.view()
            },
            (None, _) => self.console.view(),
        }
    }

    /// Moves time on. After a stall the game is paused where it stood.
    pub fn advance(&mut self, now: Moment) {
        if self.view().deadlines.earliest().is_some_and(|due| now - due > STALL) {
            self.apply(Input::Pause);
        }
        self.console.advance(now);
        if let Some(replay) = &mut self.replay {
            replay.playback.advance(now);
        }
    }

    /// Returns whether the player's own game, or a free press, took the input.
    pub fn apply(&mut self, input: Input) -> bool {
        match (&mut self.replay, input) {
            (None, _) => return self.console.apply(input),
            (Some(_), Input::Quit) => self.replay = None,
            (Some(replay), _) => replay.playback.apply(input, self.console.now()),
        }
        false
    }

    pub fn press(&mut self, pad: Pad, source: Source) {
        match (self.apply(Input::Press(pad)), source) {
            (false, _) => {}
            (true, Source::Click) => _ = self.apply(Input::Release),
            (true, source) => self.holder = Some(source),
        }
    }

    pub fn release(&mut self, source: &Source) {
        if self.holder.as_ref() == Some(source) {
            self.release_all();
        }
    }

    pub fn release_all(&mut self) {
        if self.holder.take().is_some() {
            self.apply(Input::Release);
        }
    }

    /// Shows a replay. A game is paused under it, and a result will not be celebrated again.
    pub fn watch(&mut self, record: Record, names: Vec<Name>) {
        self.console.apply(Input::Pause);
        if let SessionState::Result(result, _) = &mut self.state
            && result.origin == Origin::JustPlayed
        {
            result.origin = Origin::Stored;
        }
        self.replay = Some(ShownReplay { playback: Replay::new(record, self.console.now()), names });
    }

    /// Moves on to a result once the game or the replay is over. A replay leaves its result only where it
    /// hides nothing of the player's own.
    pub fn show_result_if_over(&mut self, archive: &Archive, now: Now) {
        if let (Some(slot), Some(game), Some(record)) =
            (self.slot(), self.console.game(), self.console.record())
            && game.is_over()
        {
            let origin = if self.replay.is_some() { Origin::Stored } else { Origin::JustPlayed };
            let result = GameResult::of_game(game, record, &slot.meta, origin, archive, now);
            self.state = SessionState::Result(Box::new(result), NextGame::Fresh);
        }
        if let Some(replay) = self.replay.take_if(|replay| replay.playback.game().is_over())
            && (self.is_empty() || matches!(self.next(), NextGame::Replay(..)))
        {
            self.show_result(GameResult::of_replay(&replay.playback, replay.names, archive, now));
        }
    }

    pub fn needs_saving(&self) -> bool {
        match (self.slot(), self.console.game(), self.console.record()) {
            (Some(slot), Some(game), Some(record)) => slot.is_due(game, record),
            _ => false,
        }
    }

    pub fn autosave(&mut self, archive: &mut Archive, unix_millis: u64) {
        if let (SessionState::Playing(slot, _), Some(game), Some(record)) =
            (&mut self.state, self.console.game(), self.console.record())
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
