//! Everything that the controller knows, and the questions that the page asks of it.

use chrono::NaiveDate;

use super::board::Board;
use super::event::{Dialog, Now};
use super::highlight::Highlight;
use super::navigation::Navigation;
use super::notices::{Notice, Notices};
use super::overview::Overview;
use super::result::GameResult;
use super::seating::{self, OwnSeats, SeatedPlayer};
use crate::game::{Millis, Mode, Moment, OptionKey, Pad, Rules, Score, Scoring, Variant, View};
use crate::records::{Archive, Challenge, Id, Name, NextGame, Player, PlayerId, Summary};

/// In a first game, a hand points at the pad that is due after this long.
const HESITATION: Millis = Millis(2_000);
/// It does so only in sequences up to this length.
const LONGEST_POINTED_AT: usize = 3;

/// What the game on the board is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stake {
    #[default]
    Nothing,
    Best,
    DuelPoint,
}

pub struct State {
    pub(super) archive: Archive,
    pub(super) board: Board,
    /// Who is playing in this tab.
    pub(super) player: PlayerId,
    /// Kept until the dialog closes.
    pub(super) own_seats: Option<OwnSeats>,
    pub(super) navigation: Navigation,
    pub(super) notices: Notices,
    pub(super) overview: Overview,
    /// The time of the latest event.
    pub(super) now: Now,
}

impl State {
    pub(super) fn new(archive: Archive, now: Now) -> Self {
        Self {
            player: archive.history().player(archive.settings().player).id(),
            archive,
            board: Board::default(),
            own_seats: None,
            navigation: Navigation::default(),
            notices: Notices::default(),
            overview: Overview::default(),
            now,
        }
    }

    /// Updates what follows from the rest of the state.
    pub(super) fn update_derived(&mut self) {
        if self.navigation.dialog.is_none() {
            self.own_seats = None;
        }
        let aids = seating::aids(self.archive.history(), self.player, &self.seat_names(), self.rules().seats);
        self.board.console.set_aids(aids);
        self.overview.update(&self.board, &self.archive, self.player, self.now);

        let best = self.overview.best.filter(|_| self.overview.can_set_best);
        let rival = self.rival_score();
        if let Some(game) = self.board.console.game() {
            self.board.highlights.follow(game, best, rival);
        }
    }

    pub fn archive(&self) -> &Archive {
        &self.archive
    }

    pub fn overview(&self) -> &Overview {
        &self.overview
    }

    pub fn player(&self) -> &Player {
        self.archive.history().player(self.player)
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.navigation.dialog
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.notices.all(&self.archive)
    }

    /// The view of the game or replay on the board. Its inactivity deadline includes the pointing hand's.
    pub fn view(&self) -> View {
        let mut view = self.board.shown().view();
        if let Some((_, due)) = self.hand().filter(|&(_, due)| due > self.now.moment) {
            view.deadlines.inactivity = Some(view.deadlines.inactivity.map_or(due, |limit| limit.min(due)));
        }
        view
    }

    pub fn variant(&self) -> Variant {
        self.board.shown().variant()
    }

    /// In a replay these follow the recorded Strict button.
    pub fn rules(&self) -> Rules {
        let replayed = self.board.shown().game().filter(|game| self.is_watching() && !game.is_over());
        replayed.map_or(self.variant().rules(), |game| *game.rules())
    }

    pub fn is_watching(&self) -> bool {
        self.board.replay.is_some()
    }

    /// Whether START would play a replay that a link brought.
    pub fn offers_replay(&self) -> bool {
        matches!(self.board.next, NextGame::Replay(..))
    }

    /// The best to show, which includes what the game on the board has earned so far.
    pub fn best(&self) -> Option<Score> {
        let playing = self.board.live().filter(|_| self.overview.can_set_best);
        self.overview.best.max(playing.and_then(|(game, _)| game.ranked_score()))
    }

    pub fn stake(&self) -> Stake {
        if self.challenge().is_some() {
            Stake::DuelPoint
        } else if self.overview.can_set_best {
            Stake::Best
        } else {
            Stake::Nothing
        }
    }

    /// The challenge that is being played, or that START would accept.
    pub fn challenge(&self) -> Option<&Challenge> {
        match &self.board.next {
            _ if self.is_watching() => None,
            NextGame::Seed(_, challenge) => challenge.as_ref(),
            _ => self.board.slot.as_ref()?.meta.duel.as_ref()?.challenge(),
        }
    }

    pub fn has_passed_rival(&self) -> bool {
        self.board.live().zip(self.rival_score()).is_some_and(|((game, _), rival)| game.score() > rival)
    }

    pub fn today(&self) -> NaiveDate {
        self.now.today
    }

    /// The date to which the game on the board belongs, or else today's.
    pub fn day(&self) -> NaiveDate {
        self.board.live().map_or(self.now.today, |(_, slot)| slot.meta.day)
    }

    pub fn highlight(&self) -> Option<Highlight> {
        self.board.live().and(self.board.highlights.current)
    }

    /// The pad at which the hand is pointing.
    pub fn pointed_at(&self) -> Option<Pad> {
        self.hand().filter(|&(_, due)| due <= self.now.moment).map(|(pad, _)| pad)
    }

    pub fn seats(&self) -> Vec<SeatedPlayer> {
        seating::seated(self.archive.history(), &self.seat_names(), self.rules().seats)
    }

    pub fn stored_result(&self, id: Id) -> Option<GameResult> {
        GameResult::stored(&self.archive, id)
    }

    /// The latest unfinished game of `mode`, as the variant that brings it back.
    pub fn waiting(&self, mode: Mode) -> Option<Variant> {
        let mut unfinished = self.archive.history().unfinished_of(self.player);
        let can_resume = |game: &Summary| mode != Mode::Daily || game.day >= self.now.today;
        let latest =
            unfinished.rfind(|game| game.summary.variant.mode() == mode && can_resume(&game.summary))?;
        // The game on the board comes first, with its Strict button as it stands.
        let on_board = Some(self.board.console.variant()).filter(|_| self.board.has_unfinished_game());
        Some(on_board.filter(|variant| variant.mode() == mode).unwrap_or(latest.summary.variant))
    }

    /// The options with which the picker offers `mode`.
    pub fn suggested(&self, mode: Mode) -> Variant {
        let on_board = Some(self.board.console.variant()).filter(|variant| variant.mode() == mode);
        let familiar = self.waiting(mode).or(on_board).or(self.archive.settings().remembered(mode));
        familiar.unwrap_or(Variant::from(mode).with(OptionKey::Lives, 3))
    }

    /// The score to pass during play. A mean span can fall again, so in Span there is none.
    fn rival_score(&self) -> Option<Score> {
        let challenge = self.challenge().filter(|_| self.rules().scoring != Scoring::MeanSpan)?;
        Some(challenge.score)
    }

    fn seat_names(&self) -> Vec<Name> {
        match (&self.board.replay, &self.board.slot, &self.board.next) {
            (Some(replay), _, _) => replay.names.clone(),
            (_, Some(slot), _) => slot.meta.names.clone(),
            (_, _, NextGame::Replay(_, names)) => names.clone(),
            _ => seating::names(&self.archive, self.player, self.rules().seats),
        }
    }

    /// The pad that a newcomer should press, and when the hand will point at it.
    fn hand(&self) -> Option<(Pad, Moment)> {
        let (game, _) = self.board.live().filter(|_| self.overview.is_newcomer)?;
        let is_alone = game.rules().seats == 1;
        let (pad, since) =
            game.awaited().filter(|_| is_alone && game.sequence().len() <= LONGEST_POINTED_AT)?;
        Some((pad, since + HESITATION))
    }
}
