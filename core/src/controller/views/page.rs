//! What the page shows between games: the mode, the player, the settings and the dialogs.

use chrono::NaiveDate;

use crate::controller::{DataStatus, Dialog, DuelsView, Naming, Notice, State};
use crate::game::{Mode, Variant};
use crate::records::daily::Dailies;
use crate::records::{Name, NextGame, Player, Settings};

/// Classic's first screen offers the quicker pace to a player who has finished this many games.
const GAMES_BEFORE_QUICK: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct PageView {
    pub variant: Variant,
    /// The length of the player's best in this variant.
    pub longest: Option<u32>,
    pub duels: DuelsView,
    /// START would play a replay that a link brought.
    pub offers_replay: bool,
    pub offers_quick: bool,
    /// The player has yet to play, and has not asked for the colours to be read out.
    pub offers_speech: bool,
    /// During a drill: the mode to go back to.
    pub drill_from: Option<Variant>,
    /// Whose that replay is, or the one being watched, if it is a game for one that bears a name.
    pub replay_by: Option<Name>,
    pub today: NaiveDate,
    /// The date of the game on the board, or else today's.
    pub day: NaiveDate,
    pub dailies: Dailies,
    /// Today's ranked attempt has been finished.
    pub is_daily_done: bool,
    pub player: Player,
    pub players: Vec<Player>,
    pub naming: Naming,
    pub settings: Settings,
    pub dialog: Option<Dialog>,
    /// Empty unless the picker is open.
    pub modes: Vec<ModeChoice>,
    pub notices: Vec<Notice>,
    pub data_status: Option<DataStatus>,
    pub has_unsaved_games: bool,
}

/// A mode as the picker offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeChoice {
    pub variant: Variant,
    pub has_paused_game: bool,
}

impl PageView {
    pub(super) fn of(state: &State) -> Self {
        let (archive, history) = (state.archive(), state.archive().history());
        let choice = |&mode| ModeChoice {
            variant: state.suggested(mode),
            has_paused_game: state.waiting(mode).is_some(),
        };
        Self {
            variant: state.variant(),
            longest: state.cache.best.and_then(|best| state.rules().length_at(best)),
            duels: DuelsView::of(state),
            offers_replay: state.offers_replay(),
            offers_quick: state.variant().mode() == Mode::Classic
                && *state.session.next() == NextGame::Fresh
                && (state.cache.finished_games >= GAMES_BEFORE_QUICK || state.variant().is_quick()),
            offers_speech: state.cache.finished_games == 0 && !state.player().aids.spoken,
            drill_from: state.drill().map(|drill| drill.from),
            replay_by: match &state.seats()[..] {
                [only] if state.offers_replay() || state.is_watching() => {
                    Some(only.name.clone()).filter(|it| !it.is_empty())
                }
                _ => None,
            },
            today: state.now.today,
            day: state.day(),
            dailies: state.dailies().clone(),
            is_daily_done: state.dailies().attempt.is_some_and(|id| history.entry(id).is_some()),
            player: state.player().clone(),
            players: history.players().to_vec(),
            naming: state.naming.clone(),
            settings: archive.settings().clone(),
            dialog: state.dialog(),
            modes: Mode::ALL.iter().filter(|_| state.dialog() == Some(Dialog::Modes)).map(choice).collect(),
            notices: state.notices(),
            data_status: state.data_status.clone(),
            has_unsaved_games: archive.has_unsaved_games(),
        }
    }
}
