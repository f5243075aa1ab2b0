//! The board's three states, and a replay that may be shown over any of them.

use super::fingers::Fingers;
use super::highlight::Passed;
use super::live_game::LiveGame;
use crate::controller::context::Context;
use crate::controller::notices::Notice;
use crate::controller::result::{GameResult, Origin};
use crate::controller::seating;
use crate::game::{Console, Drill, Input, Millis, Moment, Prompt, Record, Replay, Stage, Variant, View};
use crate::links::{Link, NextGame};
use crate::records::{Friend, GameMeta, Seat};

/// A deadline missed by more than this means that the player saw none of what led up to it.
const STALL: Millis = Millis(1_000);

#[derive(Default)]
pub(crate) struct Board {
    pub(super) state: BoardState,
    /// What the link on the board offers. A duel and a set task stay through their games, and a seed does not.
    pub next: NextGame,
    pub replay: Option<ShownReplay>,
    /// During a drill: the mode, the task or the duel that it came from.
    pub came_from: Option<Link>,
    /// The friend whose link opened the Daily.
    pub sender: Option<Friend>,
    /// How often START has been pressed on a move that must be claimed with its own button.
    pub refused_starts: u32,
    pub(super) fingers: Fingers,
}

/// Between games a console's pads can be pressed freely.
pub(super) enum BoardState {
    Waiting(Console),
    Playing(Box<LiveGame>),
    Result(Console, Box<GameResult>),
}

pub(crate) struct ShownReplay {
    pub playback: Replay,
    pub seats: Vec<Seat>,
}

/// What a press on START would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartState {
    Ready,
    /// It would end the game that is under way, as it can in Encore.
    Restarts,
    Unavailable,
}

impl Default for BoardState {
    fn default() -> Self {
        Self::Waiting(Console::default())
    }
}

/// What there is to know about the board.
impl Board {
    pub fn console(&self) -> &Console {
        match &self.state {
            BoardState::Waiting(console) | BoardState::Result(console, _) => console,
            BoardState::Playing(live) => &live.console,
        }
    }

    /// The mode that is open, which a replay does not change.
    pub fn variant(&self) -> Variant {
        self.console().variant()
    }

    /// The player's own game, even under a replay.
    pub fn playing(&self) -> Option<&LiveGame> {
        if let BoardState::Playing(live) = &self.state { Some(live) } else { None }
    }

    /// The player's own game, unless a replay hides it.
    pub fn live(&self) -> Option<&LiveGame> {
        if self.replay.is_some() { None } else { self.playing() }
    }

    /// The result, unless a replay hides it.
    pub fn result(&self) -> Option<&GameResult> {
        match (&self.state, &self.replay) {
            (BoardState::Result(_, result), None) => Some(result),
            _ => None,
        }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.state, BoardState::Waiting(_))
    }

    pub fn has_unfinished_game(&self) -> bool {
        self.playing().is_some_and(|live| live.game().outcome().is_none())
    }

    /// Whether there is no game, result or link here for the player to come back to.
    pub fn is_empty(&self) -> bool {
        let is_replays =
            matches!(&self.state, BoardState::Result(_, result) if result.origin == Origin::Replay);
        self.next == NextGame::Fresh && (self.is_waiting() || is_replays)
    }

    /// The drill that is being played, or whose result is shown.
    pub fn drill(&self) -> Option<Drill> {
        self.live().and_then(|live| live.meta.drill).or(self.result().and_then(|result| result.drill))
    }

    /// The link that brings back what is on the board. A drill's is that of where it came from.
    pub fn link(&self) -> Link {
        let own = || Link { friend: self.sender.clone(), ..Link::to(self.variant(), self.next.clone()) };
        self.came_from.clone().unwrap_or_else(own)
    }

    /// Who sits in the seats of what is on the board.
    pub fn seats(&self, context: &Context) -> Vec<Seat> {
        match (&self.replay, self.playing(), &self.next) {
            (Some(replay), _, _) => replay.seats.clone(),
            (_, Some(live), _) => live.meta.seats.clone(),
            (_, _, NextGame::Replay(_, names)) => names.iter().cloned().map(Seat::Guest).collect(),
            _ => seating::seats(context.records(), context.player(), self.variant().rules().seats),
        }
    }

    pub fn start_state(&self) -> StartState {
        match self.has_unfinished_game() {
            _ if self.replay.is_some() || !self.console().is_on() => StartState::Unavailable,
            false => StartState::Ready,
            true if self.variant().rules().restartable() => StartState::Restarts,
            true => StartState::Unavailable,
        }
    }

    pub fn view(&self) -> View {
        match (&self.replay, &self.state) {
            (Some(replay), _) => replay.playback.view(),
            (None, BoardState::Result(console, result)) => View {
                stage: Stage::Over,
                prompt: Prompt::Finished(result.summary.outcome),
                score: result.summary.score,
                ..console.view()
            },
            (None, _) => self.console().view(),
        }
    }
}

/// The steps that every kind of event is made of.
impl Board {
    pub(super) fn waiting(variant: Variant, next: NextGame, now: Moment) -> Self {
        let mut console = Console::default();
        console.advance(now);
        console.open(variant);
        // START plays a replay, so it must not be behind a power switch.
        if matches!(next, NextGame::Replay(..)) {
            console.set_power(true);
        }
        Self { state: BoardState::Waiting(console), next, ..Self::default() }
    }

    pub(super) fn console_mut(&mut self) -> &mut Console {
        match &mut self.state {
            BoardState::Waiting(console) | BoardState::Result(console, _) => console,
            BoardState::Playing(live) => &mut live.console,
        }
    }

    /// Moves time on. After a stall the game is paused where it stood.
    pub fn advance(&mut self, now: Moment) {
        if self.view().deadlines.earliest().is_some_and(|due| now - due > STALL) {
            self.apply(Input::Pause);
        }
        self.console_mut().advance(now);
        if let Some(replay) = &mut self.replay {
            replay.playback.advance(now);
        }
    }

    /// Returns whether the player's own game, or a free press, took the input.
    pub fn apply(&mut self, input: Input) -> bool {
        let now = self.console().now();
        match (&mut self.replay, input) {
            (None, _) => return self.console_mut().apply(input),
            (Some(_), Input::Quit) => self.replay = None,
            (Some(replay), _) => replay.playback.apply(input, now),
        }
        false
    }

    pub fn save(&mut self, context: &mut Context) {
        if let BoardState::Playing(live) = &mut self.state {
            live.save(context, context.now.unix_millis);
        }
    }

    /// Pauses or quits the player's game, and saves it, so that the board can be given to another.
    pub(super) fn put_away(&mut self, input: Input, context: &mut Context) {
        self.console_mut().apply(input);
        self.save(context);
    }

    /// Shows a replay. A game is paused under it, and a result will not be celebrated again.
    pub(super) fn watch(&mut self, record: Record, seats: Vec<Seat>) {
        self.console_mut().apply(Input::Pause);
        if let BoardState::Result(_, result) = &mut self.state
            && result.origin == Origin::JustPlayed
        {
            result.origin = Origin::Stored;
        }
        self.replay = Some(ShownReplay { playback: Replay::new(record, self.console().now()), seats });
    }

    /// Shows a result that was not just played here. The console gets its game too, if the record is kept.
    pub(super) fn show_result(&mut self, result: GameResult) {
        let mut console = self.console().clone();
        console.set_power(true);
        if let Some(details) = &result.details {
            _ = console.restore(details.record.clone());
        }
        self.state = BoardState::Result(console, Box::new(result));
    }

    /// Moves on to a result once the game or the replay is over. A replay leaves its result only where it
    /// hides nothing of the player's own. Returns whether the player's game has just ended.
    pub fn show_result_if_over(&mut self, context: &Context) -> bool {
        let (archive, now) = (&context.archive, context.now);
        if let Some(replay) = self.replay.take_if(|replay| replay.playback.game().is_over())
            && (self.is_empty() || matches!(self.next, NextGame::Replay(..)))
        {
            // A replayed game is not stored and sets no best, so it needs no id or player.
            let (game, record) = (replay.playback.game(), replay.playback.record());
            let meta = GameMeta { day: now.today, known: true, seats: replay.seats, ..GameMeta::default() };
            self.show_result(GameResult::of_game(game, record, &meta, Origin::Replay, archive, 0));
        }
        let Some(live) = self.playing().filter(|live| live.game().is_over()) else { return false };
        let origin = if self.replay.is_some() { Origin::Stored } else { Origin::JustPlayed };
        let result =
            GameResult::of_game(live.game(), live.record(), &live.meta, origin, archive, now.unix_millis);
        self.state = BoardState::Result(live.console.clone(), Box::new(result));
        true
    }

    /// Clears the board, without saving, if the stored copy of its game has moved on or gone. A set task or a
    /// duel stays on offer, and a replay plays on.
    pub fn drop_overtaken_game(&mut self, context: &mut Context) {
        let records = context.records();
        let has_moved = match &self.state {
            BoardState::Playing(live) if live.is_overtaken(records) => {
                live.was_played_here && records.summary(live.meta.id).is_some()
            }
            BoardState::Result(_, result) if records.unfinished(result.id).is_some() => {
                result.origin == Origin::JustPlayed
            }
            BoardState::Result(_, result)
                if result.origin == Origin::Stored && records.entry(result.id).is_none() =>
            {
                false
            }
            _ => return,
        };
        let Link { variant, next, .. } = self.link();
        let cleared = Self::waiting(variant.unwrap_or_default(), next, context.now.moment);
        *self = Self { replay: self.replay.take(), ..cleared };
        context.notices.replace(has_moved.then_some(Notice::MovedToOtherTab));
    }

    /// Clears the board without saving, as everything is about to be erased.
    pub fn erase(&mut self, context: &Context) {
        *self = Self::waiting(self.link().variant.unwrap_or_default(), NextGame::Fresh, context.now.moment);
    }

    /// Compares the result again with records that have changed.
    pub fn refresh_result(&mut self, context: &Context) {
        if let BoardState::Result(_, result) = &mut self.state {
            result.refresh(&context.archive);
        }
    }

    /// Gives each seat the aids that its player has now.
    pub fn follow_aids(&mut self, context: &Context) {
        let players = seating::players(context.records(), &self.seats(context));
        self.console_mut()
            .set_aids(players.map(|player| player.map(|player| player.aids).unwrap_or_default()));
    }

    /// Call after every event, with what the game has passed so far.
    pub fn follow_highlights(&mut self, passed: Passed) {
        if let (BoardState::Playing(live), None) = (&mut self.state, &self.replay)
            && let Some(game) = live.console.game()
        {
            live.highlights.follow(game, passed);
        }
    }
}
