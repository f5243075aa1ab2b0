//! Everything that the controller knows. The view models in `views/` are made from it.

use chrono::NaiveDate;

use super::duels::{self, DuelCache};
use super::event::{Dialog, Now};
use super::highlight::Highlight;
use super::history_cache::{CacheKey, HistoryCache};
use super::navigation::Navigation;
use super::notices::{Notice, Notices};
use super::players::Naming;
use super::result::GameResult;
use super::seating::{self, SeatedPlayer};
use super::session::{Session, SessionState};
use super::stored_data::DataStatus;
use crate::game::{
    Drill, Growth, Millis, Mode, Moment, OptionKey, Pad, Rules, Score, Scoring, Variant, View,
};
use crate::records::daily::Dailies;
use crate::records::{Archive, Arrival, Challenge, Friend, Name, NextGame, Player, PlayerId, Summary};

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
    pub(crate) archive: Archive,
    pub(crate) session: Session,
    /// Who is playing in this tab.
    pub(crate) player: PlayerId,
    /// Kept until the dialog closes.
    pub(crate) naming: Naming,
    pub(crate) navigation: Navigation,
    pub(crate) notices: Notices,
    pub(crate) data_status: Option<DataStatus>,
    pub(crate) cache: HistoryCache,
    pub(crate) duels: DuelCache,
    /// The friend whose link opened the Daily that is on the board.
    pub(crate) sender: Option<Friend>,
    /// The time of the latest event.
    pub(crate) now: Now,
}

impl State {
    pub(crate) fn new(archive: Archive, now: Now) -> Self {
        Self {
            player: archive.history().player(archive.settings().player).id(),
            archive,
            session: Session::waiting(Variant::default(), NextGame::Fresh, now.moment),
            naming: Naming::default(),
            navigation: Navigation::default(),
            notices: Notices::default(),
            data_status: None,
            cache: HistoryCache::default(),
            duels: DuelCache::default(),
            sender: None,
            now,
        }
    }

    /// Updates what follows from the rest of the state.
    pub(crate) fn update_derived(&mut self) {
        if self.navigation.dialog.is_none() {
            self.naming = Naming::default();
        }
        let aids = seating::aids(self.archive.history(), self.player, &self.seat_names(), self.rules().seats);
        self.session.console.set_aids(aids);
        self.update_cache();
        duels::update_cache(self);

        let best = self.cache.best.filter(|_| self.cache.can_set_best);
        let rival = self.rival_score();
        if let (SessionState::Playing(_, highlights), Some(game)) =
            (&mut self.session.state, self.session.console.game())
        {
            highlights.follow(game, best, rival);
        }
    }

    fn update_cache(&mut self) {
        // A game in which Strict was ever off competes with the forgiving ones, whatever the lamp says now.
        let replayed = self.session.replay.as_ref().map(|replay| replay.playback.game());
        let game = replayed.or(self.session.console.game());
        let playing = self.session.live().map(|(_, slot)| &slot.meta);
        let key = CacheKey {
            revision: self.archive.revision(),
            player: self.player,
            today: self.now.today,
            variant: game.map_or(self.variant(), |game| self.variant().with_strict(game.always_strict())),
            playing: playing.map(|meta| meta.id),
        };
        if self.cache.key != Some(key) {
            self.cache = HistoryCache::new(self.archive.history(), key, playing);
            if let SessionState::Result(result, _) = &mut self.session.state {
                result.refresh(&self.archive);
            }
        }
    }

    pub fn archive(&self) -> &Archive {
        &self.archive
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.session.result()
    }

    pub fn dailies(&self) -> &Dailies {
        &self.cache.dailies
    }

    pub fn player(&self) -> &Player {
        self.archive.history().player(self.player)
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.navigation.dialog
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.notices.all(&self.archive, self.session.slot().is_some())
    }

    /// The view of the game or replay on the board. Its inactivity deadline includes the pointing hand's.
    pub fn view(&self) -> View {
        let mut view = self.session.view();
        if let Some((_, due)) = self.hand().filter(|&(_, due)| due > self.now.moment) {
            view.deadlines.inactivity = Some(view.deadlines.inactivity.map_or(due, |limit| limit.min(due)));
        }
        view
    }

    pub fn variant(&self) -> Variant {
        self.session
            .replay
            .as_ref()
            .map_or(self.session.console.variant(), |replay| replay.playback.record().variant)
    }

    /// In a replay these follow the recorded Strict button.
    pub fn rules(&self) -> Rules {
        self.session
            .replay
            .as_ref()
            .map_or_else(|| self.variant().rules(), |replay| *replay.playback.game().rules())
    }

    pub fn is_watching(&self) -> bool {
        self.session.replay.is_some()
    }

    /// Whether START would play a replay that a link brought.
    pub fn offers_replay(&self) -> bool {
        matches!(self.session.next(), NextGame::Replay(..))
    }

    /// The best to show, which includes what the game on the board has earned so far.
    pub fn best(&self) -> Option<Score> {
        let playing = self.session.live().filter(|_| self.cache.can_set_best);
        self.cache.best.max(playing.and_then(|(game, _)| game.ranked_score()))
    }

    /// The drill that is being played, or whose result is shown.
    pub fn drill(&self) -> Option<Drill> {
        self.session
            .live()
            .and_then(|(_, slot)| slot.meta.drill)
            .or(self.result().and_then(|result| result.drill))
    }

    pub fn stake(&self) -> Stake {
        if self.duel_game().is_some() {
            Stake::DuelPoint
        } else if self.cache.can_set_best {
            Stake::Best
        } else {
            Stake::Nothing
        }
    }

    /// The challenge that is being answered.
    pub fn challenge(&self) -> Option<&Challenge> {
        self.duel_game()?.challenge()
    }

    /// A duel is played under the rules that it began with.
    pub fn can_switch_strict(&self) -> bool {
        let is_duel = matches!(self.duels.on_board, Some(Arrival::Current(_) | Arrival::ForAnother(_)));
        self.session.console.is_on() && !self.is_watching() && !is_duel
    }

    pub fn has_passed_rival(&self) -> bool {
        self.session.live().zip(self.rival_score()).is_some_and(|((game, _), rival)| game.score() > rival)
    }

    /// The date to which the game on the board belongs, or else today's.
    pub fn day(&self) -> NaiveDate {
        let finished = self.result().map(|result| result.summary.day);
        self.session.live().map(|(_, slot)| slot.meta.day).or(finished).unwrap_or(self.now.today)
    }

    pub fn highlight(&self) -> Option<Highlight> {
        match &self.session.state {
            SessionState::Playing(_, highlights) if !self.is_watching() => highlights.current,
            _ => None,
        }
    }

    /// The pad at which the hand is pointing.
    pub fn pointed_at(&self) -> Option<Pad> {
        self.hand().filter(|&(_, due)| due <= self.now.moment).map(|(pad, _)| pad)
    }

    pub fn seats(&self) -> Vec<SeatedPlayer> {
        seating::seated(self.archive.history(), &self.seat_names(), self.rules().seats)
    }

    /// The latest unfinished game of `mode`, as the variant that brings it back.
    pub fn waiting(&self, mode: Mode) -> Option<Variant> {
        let mut unfinished = self.archive.history().unfinished_of(self.player);
        let can_resume = |game: &Summary| mode != Mode::Daily || game.day >= self.now.today;
        let latest =
            unfinished.rfind(|game| game.summary.variant.mode() == mode && can_resume(&game.summary))?;
        Some(latest.variant())
    }

    /// The options with which the picker offers `mode`.
    pub fn suggested(&self, mode: Mode) -> Variant {
        let open = self.drill().map_or(self.session.console.variant(), |drill| drill.from);
        let on_board = Some(open).filter(|variant| variant.mode() == mode);
        let remembered = self.archive.remembered(self.player, mode);
        // Nobody is asked for Classic's pace, so the one last used stands even if a game waits at the other.
        let waiting = self.waiting(mode).filter(|_| mode.asks_for_options());
        on_board.or(waiting).or(remembered).unwrap_or(Variant::from(mode).with(OptionKey::Lives, 3))
    }

    /// The score to pass during play. A mean span can fall again, so in Span there is none.
    fn rival_score(&self) -> Option<Score> {
        let challenge = self.challenge().filter(|_| self.rules().scoring != Scoring::MeanSpan)?;
        Some(challenge.score)
    }

    fn seat_names(&self) -> Vec<Name> {
        match (&self.session.replay, self.session.slot(), self.session.next()) {
            (Some(replay), _, _) => replay.names.clone(),
            (_, Some(slot), _) => slot.meta.names.clone(),
            (_, _, NextGame::Replay(_, names)) => names.clone(),
            _ => seating::names(&self.archive, self.player, self.rules().seats),
        }
    }

    /// The pad that a newcomer should press, and when the hand will point at it.
    fn hand(&self) -> Option<(Pad, Moment)> {
        let (game, _) = self.session.live().filter(|_| self.cache.finished_games == 0)?;
        // Span is a measurement, which a hint would spoil.
        let takes_hints = game.rules().seats == 1 && game.rules().growth != Growth::Staircase;
        let (pad, since) =
            game.awaited().filter(|_| takes_hints && game.sequence().len() <= LONGEST_POINTED_AT)?;
        Some((pad, since + HESITATION))
    }
}
