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

/// If a timer fires this late, the page was frozen and the player saw nothing of the game meanwhile.
const STALL: Millis = Millis(1_000);

#[derive(Default)]
pub(crate) struct BoardController {
    pub(super) state: BoardState,
    /// What the link on the board offers: new lights, a seed, a duel or a replay. A duel and a set task stay
    /// through their games, and any other seed lasts for one.
    pub next: NextGame,
    /// A replay that is being watched. It hides `state`, which comes back when it ends.
    pub replay: Option<ShownReplay>,
    /// During a drill: the mode, the task or the duel that it came from.
    pub came_from: Option<Link>,
    /// The friend whose link opened the Daily.
    pub sender: Option<Friend>,
    /// How often START has been pressed on a move that must be claimed with its own button.
    pub refused_starts: u32,
    pub(super) fingers: Fingers,
}

/// Each state has a console, since its pads can be pressed freely between games too.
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
impl BoardController {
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

    /// The player's own game, whether it is running, paused or playing its ending, and even if a replay hides
    /// it.
    pub fn playing(&self) -> Option<&LiveGame> {
        if let BoardState::Playing(live) = &self.state { Some(live) } else { None }
    }

    /// The same as [`Self::playing`], but `None` while a replay hides the game.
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

    /// Whether the player's game is on the board and has yet to be won, lost or quit.
    pub fn has_unfinished_game(&self) -> bool {
        self.playing().is_some_and(|live| live.game().outcome().is_none())
    }

    /// Whether the board holds nothing that the player could want back: no game or result of their own, and
    /// no link with a seed, a duel or a replay.
    pub fn has_nothing_to_return_to(&self) -> bool {
        let shows_result_of_replay =
            matches!(&self.state, BoardState::Result(_, result) if result.origin == Origin::Replay);
        self.next == NextGame::Fresh && (self.is_waiting() || shows_result_of_replay)
    }

    /// The drill that is being played, or whose result is shown.
    pub fn drill(&self) -> Option<Drill> {
        self.live().and_then(|live| live.meta.drill).or(self.result().and_then(|result| result.drill))
    }

    /// The link that would bring back what is on the board. During a drill it is the link of where the drill
    /// came from.
    pub fn link(&self) -> Link {
        let own = || Link { friend: self.sender.clone(), ..Link::to(self.variant(), self.next.clone()) };
        self.came_from.clone().unwrap_or_else(own)
    }

    /// Who sits in the seats: those of the replay that is showing, or else of the game that is being played,
    /// or else of the replay that the link offers. Otherwise, on a result too, it is who would sit in the
    /// game that START begins.
    pub fn seats(&self, context: &Context) -> Vec<Seat> {
        match (&self.replay, self.playing(), &self.next) {
            (Some(replay), _, _) => replay.seats.clone(),
            (_, Some(live), _) => live.meta.seats.clone(),
            (_, _, NextGame::Replay(_, names)) => names.iter().cloned().map(Seat::Guest).collect(),
            _ => seating::seats(context.records(), context.player(), self.variant().rules().seats),
        }
    }

    /// What START would do now. It does nothing in a replay, while Encore is switched off, or during a game
    /// of any other mode.
    pub fn start_state(&self) -> StartState {
        if self.replay.is_some() || !self.console().is_on() {
            StartState::Unavailable
        } else if !self.has_unfinished_game() {
            StartState::Ready
        } else if self.variant().rules().restartable() {
            StartState::Restarts
        } else {
            StartState::Unavailable
        }
    }

    /// What the pads, the score and the prompt show now: those of the replay if there is one, or else the
    /// console's. A result gives its stored score and outcome, since the console lacks a game whose record
    /// has been removed.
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

/// The changes that `opening.rs`, `starting.rs` and `playing.rs` share.
impl BoardController {
    /// A board that waits for START in `variant`, with a link that offers `next`.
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

    /// Moves the game and any replay on to `now`. If a deadline was missed by more than [`STALL`], whichever
    /// is on show is first paused where it stood.
    pub fn advance(&mut self, now: Moment) {
        if self.view().deadlines.earliest().is_some_and(|due| now - due > STALL) {
            self.apply(Input::Pause);
        }
        self.console_mut().advance(now);
        if let Some(replay) = &mut self.replay {
            replay.playback.advance(now);
        }
    }

    /// Gives `input` to the replay if one is showing, where Quit stops it, and otherwise to the console.
    /// Returns whether the console accepted it, and so always `false` during a replay.
    pub fn apply(&mut self, input: Input) -> bool {
        let now = self.console().now();
        match (&mut self.replay, input) {
            (None, _) => return self.console_mut().apply(input),
            (Some(_), Input::Quit) => self.replay = None,
            (Some(replay), _) => replay.playback.apply(input, now),
        }
        false
    }

    /// Stores the player's game, if one is on the board and has changed.
    pub fn save(&mut self, context: &mut Context) {
        if let BoardState::Playing(live) = &mut self.state {
            live.save(context, context.now.unix_millis);
        }
    }

    /// Applies `input`, which is Pause or Quit, to the player's game and saves it, so that another game can
    /// take its place on the board.
    pub(super) fn stop_and_save(&mut self, input: Input, context: &mut Context) {
        self.console_mut().apply(input);
        self.save(context);
    }

    /// Begins the replay of `record`. The player's game is paused under it. A result under it counts as a
    /// stored one from now on, so that it is not celebrated again when the replay ends.
    pub(super) fn watch(&mut self, record: Record, seats: Vec<Seat>) {
        self.console_mut().apply(Input::Pause);
        if let BoardState::Result(_, result) = &mut self.state
            && result.origin == Origin::JustPlayed
        {
            result.origin = Origin::Stored;
        }
        self.replay = Some(ShownReplay { playback: Replay::new(record, self.console().now()), seats });
    }

    /// Shows the result of a stored or a replayed game. If its record is kept, the console gets that game
    /// too, so that the board looks as it did at the end.
    pub(super) fn show_result(&mut self, result: GameResult) {
        let mut console = self.console().clone();
        console.set_power(true);
        if let Some(details) = &result.details {
            _ = console.restore(details.record.clone());
        }
        self.state = BoardState::Result(console, Box::new(result));
    }

    /// Moves on to the result once the player's game, or a replay, has played its ending. Returns `true` only
    /// if the player's own game has just ended.
    pub fn show_result_if_over(&mut self, context: &Context) -> bool {
        if let Some(replay) = self.replay.take_if(|replay| replay.playback.game().is_over()) {
            self.show_result_of_replay(replay, context);
        }
        let Some(live) = self.playing().filter(|live| live.game().is_over()) else { return false };
        // A game that ends under a replay is not celebrated.
        let origin = if self.replay.is_some() { Origin::Stored } else { Origin::JustPlayed };
        let ended_at = context.now.unix_millis;
        let result =
            GameResult::of_game(live.game(), live.record(), &live.meta, origin, &context.archive, ended_at);
        self.state = BoardState::Result(live.console.clone(), Box::new(result));
        true
    }

    /// Shows the result of a replay that has played to its end, unless that would hide a game, a result or
    /// another link of the player's.
    fn show_result_of_replay(&mut self, replay: ShownReplay, context: &Context) {
        if !self.has_nothing_to_return_to() && !matches!(self.next, NextGame::Replay(..)) {
            return;
        }
        // A replayed game is not stored and sets no best, so it needs no id, player or time.
        let meta =
            GameMeta { day: context.now.today, known: true, seats: replay.seats, ..GameMeta::default() };
        let game = replay.playback.game();
        let record = replay.playback.record();
        self.show_result(GameResult::of_game(game, record, &meta, Origin::Replay, &context.archive, 0));
    }

    /// Takes the game or the result off the board, without saving, if storage no longer agrees with it: another
    /// tab has played on, an import has brought a copy that got further, or it has been erased. A set task or a
    /// duel stays on offer, and a replay plays on.
    ///
    /// If the player was playing that game here and it lives on elsewhere, a notice says so.
    pub fn drop_overtaken_game(&mut self, context: &mut Context) {
        let records = context.records();
        let has_moved_to_other_tab = match &self.state {
            BoardState::Playing(live) if live.is_overtaken(records) => {
                live.was_played_here && records.summary(live.meta.id).is_some()
            }
            // The game is over here, but storage has it as unfinished.
            BoardState::Result(_, result) if records.unfinished(result.id).is_some() => {
                result.origin == Origin::JustPlayed
            }
            // The stored game whose result is shown has been removed.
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
        context.notices.replace(has_moved_to_other_tab.then_some(Notice::MovedToOtherTab));
    }

    /// Clears the board without saving, as everything is about to be erased.
    pub fn erase(&mut self, context: &Context) {
        *self = Self::waiting(self.link().variant.unwrap_or_default(), NextGame::Fresh, context.now.moment);
    }

    /// Works out the result's comparisons again, such as whether it is a best, after the records have
    /// changed.
    pub fn refresh_result(&mut self, context: &Context) {
        if let BoardState::Result(_, result) = &mut self.state {
            result.refresh(&context.archive);
        }
    }

    /// Gives each seat of the console the aids that its player has now. A guest has none, unless the device
    /// has only one player, whose aids then go for all.
    pub fn follow_aids(&mut self, context: &Context) {
        let players = seating::players(context.records(), &self.seats(context));
        self.console_mut()
            .set_aids(players.map(|player| player.map(|player| player.aids).unwrap_or_default()));
    }

    /// Lets the player's game note whether it has just passed a rival, the best or a level. Call it after
    /// every event, with what the game has `passed` so far.
    pub fn follow_highlights(&mut self, passed: Passed) {
        if let (BoardState::Playing(live), None) = (&mut self.state, &self.replay)
            && let Some(game) = live.console.game()
        {
            live.highlights.follow(game, passed);
        }
    }
}
