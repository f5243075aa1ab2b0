//! The controller's parts, and the questions that take more than one of them to answer. The view models
//! are made from it.

use chrono::NaiveDate;

use super::board::{BoardController, Highlight, Passed};
use super::cache::Cache;
use super::context::Context;
use super::data::Data;
use super::navigation::{Dialog, Navigation};
use super::notices::Notice;
use super::picker::Picker;
use super::players::Players;
use super::result::GameResult;
use super::seating::{self, SeatedPlayer};
use crate::game::{Growth, Millis, Mode, Moment, Pad, Rules, Score, Scoring, Variant, View};
use crate::links::NextGame;
use crate::records::{DuelGame, Player, Records};
use crate::storage::Archive;

/// In a first game, a hand points at the pad that is due after this long.
const HESITATION: Millis = Millis(2_000);
/// It does so only in sequences up to this length.
const LONGEST_POINTED_AT: usize = 3;
/// In a slow task with endless lives, the hand points the way after this many slips in one round.
const SLIPS_BEFORE_HAND: u32 = 2;

/// What the game on the board is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stake {
    #[default]
    Nothing,
    Best,
    DuelPoint,
}

pub struct State {
    pub(crate) context: Context,
    pub(crate) board: BoardController,
    pub(crate) picker: Picker,
    pub(crate) players: Players,
    pub(crate) data: Data,
    pub(crate) navigation: Navigation,
    pub(crate) cache: Cache,
}

impl State {
    /// Updates whatever follows from the rest of the state: the cache, the result's comparisons, the aids in
    /// each seat, and the highlight for passing a rival, the best or a level.
    pub(super) fn update_derived(&mut self) {
        if self.cache.update(&self.board, &self.context) {
            self.board.refresh_result(&self.context);
        }
        let has_passed_best = self.cache.best.is_some() && self.earned() > self.cache.best;
        self.board.follow_aids(&self.context);
        self.board.follow_highlights(Passed { rival: self.has_passed_rival(), best: has_passed_best });
    }

    pub fn archive(&self) -> &Archive {
        &self.context.archive
    }

    pub fn records(&self) -> &Records {
        self.context.records()
    }

    pub fn player(&self) -> &Player {
        self.context.player()
    }

    pub fn today(&self) -> NaiveDate {
        self.context.now.today
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.board.result()
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.navigation.dialog
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.context.notices.all(self.archive(), self.board.playing().is_some())
    }

    /// The view of the game or replay on the board. If the pointing hand is due before the time limit, its
    /// moment takes that limit's place among the deadlines, so that the page is drawn again then.
    pub fn view(&self) -> View {
        let mut view = self.board.view();
        if let Some((_, due)) = self.hand().filter(|&(_, due)| due > self.context.now.moment) {
            view.deadlines.inactivity = Some(view.deadlines.inactivity.map_or(due, |limit| limit.min(due)));
        }
        view
    }

    /// The variant of the replay if one is showing, and otherwise of the board.
    pub fn variant(&self) -> Variant {
        self.board.replay.as_ref().map_or(self.board.variant(), |replay| replay.playback.record().variant)
    }

    /// The rules of [`Self::variant`]. In a replay of Encore they follow the Strict button as it was
    /// recorded.
    pub fn rules(&self) -> Rules {
        self.board.replay.as_ref().map_or(self.variant().rules(), |replay| *replay.playback.game().rules())
    }

    pub fn is_watching(&self) -> bool {
        self.board.replay.is_some()
    }

    /// Whether START would play a replay that a link brought.
    pub fn offers_replay(&self) -> bool {
        matches!(self.board.next, NextGame::Replay(..))
    }

    /// Whether the board holds a Practice task whose lights are the same for everybody.
    pub fn is_set_task(&self) -> bool {
        matches!(self.board.next, NextGame::Seed(_)) && self.board.variant().mode() == Mode::Practice
    }

    /// Whether the player has assists on in this mode, so that their assisted games count.
    pub fn with_assists(&self) -> bool {
        self.rules().ranks() && self.rules().is_assisted_by(self.player().aids)
    }

    /// The best to show, which includes what the game on the board has earned so far.
    pub fn best(&self) -> Option<Score> {
        self.cache.best.max(self.earned())
    }

    /// How much of the running game's score can stand as the player's best: the score until the game became
    /// assisted, or all of it if the player has assists on. `None` if no game is running, if its lights are
    /// known, or if that score is 0.
    fn earned(&self) -> Option<Score> {
        let game = self.board.live().filter(|_| self.cache.can_set_best)?.game();
        if self.with_assists() { game.ranked_score_with_assists() } else { game.ranked_score() }
    }

    /// What the running game is played for: a duel's point if it is the first attempt at a move or a rematch,
    /// or else the best if its lights are new.
    pub fn stake(&self) -> Stake {
        if self.board.live().is_some_and(|live| live.meta.duel.is_some() && !live.meta.repeat) {
            Stake::DuelPoint
        } else if self.cache.can_set_best {
            Stake::Best
        } else {
            Stake::Nothing
        }
    }

    /// The part in a duel of the game that is being played.
    pub fn duel_game(&self) -> Option<&DuelGame> {
        self.board.live()?.meta.duel.as_ref()
    }

    /// Whether the running game answers a move, and has scored more than that move.
    pub fn has_passed_rival(&self) -> bool {
        self.board.live().zip(self.rival_score()).is_some_and(|(live, rival)| live.game().score() > rival)
    }

    /// The date to which the game on the board belongs, or else today's.
    pub fn day(&self) -> NaiveDate {
        let finished = self.result().map(|result| result.summary.day);
        self.board.live().map(|live| live.meta.day).or(finished).unwrap_or(self.today())
    }

    pub fn highlight(&self) -> Option<Highlight> {
        self.board.live()?.highlights.current
    }

    /// The pad at which the hand is pointing now, if any.
    pub fn pointed_at(&self) -> Option<Pad> {
        self.hand().filter(|&(_, due)| due <= self.context.now.moment).map(|(pad, _)| pad)
    }

    /// The name and picture of everybody in the game on the board, in order of play: the player alone, or
    /// each seat of a Party. Before a game, these are the people who will play it.
    pub fn seats(&self) -> Vec<SeatedPlayer> {
        seating::seated(self.records(), &self.board.seats(&self.context), self.rules().seats)
    }

    /// The variants in which the player has a game to resume, the latest first.
    pub fn paused_variants(&self) -> Vec<Variant> {
        let unfinished = self.records().unfinished_of(self.context.player_id).rev();
        let can_resume = unfinished
            .filter(|it| it.summary.variant.mode() != Mode::Daily || it.summary.day >= self.today());
        can_resume.map(|game| game.variant()).collect()
    }

    /// The score of the move that the running game answers. `None` outside such a game, and in Span, where a
    /// score that has passed the rival's can fall behind again.
    fn rival_score(&self) -> Option<Score> {
        let rivals = self.duel_game()?.answers?;
        (self.rules().scoring != Scoring::MeanSpan).then_some(rivals.score)
    }

    /// The pad that is due, and the moment from which a hand points at it. `None` if the player gets no such
    /// help.
    ///
    /// In a slow task with endless lives, outside a set task or a duel, it points at once after two slips in
    /// a round. In a player's very first game it points after a hesitation, while the sequence is short.
    fn hand(&self) -> Option<(Pad, Moment)> {
        let game = self.board.live()?.game();
        let (pad, since) = game.awaited()?;
        let is_gentle = self.variant().is_gentle_task() && self.board.next == NextGame::Fresh;
        if is_gentle && game.slips_in_round() >= SLIPS_BEFORE_HAND {
            return Some((pad, since));
        }
        // A Party has other players to help, and Span is a measurement, which a hint would spoil.
        let takes_hints = game.rules().seats == 1 && game.rules().growth != Growth::Staircase;
        let is_new = self.cache.finished_games == 0 && game.sequence().len() <= LONGEST_POINTED_AT;
        (takes_hints && is_new).then_some((pad, since + HESITATION))
    }
}
