//! Which actions a result offers, and which of them leads.

use super::event::{Dialog, Event};
use super::result::{GameResult, Origin};
use crate::game::{Mode, TaskStep, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    PlayAgain,
    /// The same as `PlayAgain`, where the result is a replay's or a duel's.
    NewGame,
    Rematch,
    Share,
    /// Shares a duel's move.
    SendBack,
    Practise,
    NextTask(TaskStep),
    Retry,
    Watch,
    /// Opens Classic at its other pace.
    SwitchPace {
        to_quick: bool,
    },
    /// Opens a Daily that has yet to be played.
    Daily,
    /// Opens the list of duels.
    Duels,
    More,
}

impl Action {
    pub fn event(self) -> Event {
        match self {
            Self::PlayAgain | Self::NewGame => Event::PlayAgain,
            Self::Rematch => Event::Rematch,
            Self::Share | Self::SendBack => Event::OpenDialog(Dialog::ShareResult),
            Self::Practise => Event::Practise,
            Self::NextTask(_) => Event::NextTask,
            Self::SwitchPace { to_quick } => Event::MoveSwitch(Variant::classic(to_quick)),
            Self::Daily => Event::Choose(Mode::Daily.into()),
            Self::Duels => Event::OpenDialog(Dialog::Duels),
            Self::Retry => Event::Retry,
            Self::Watch => Event::WatchResult,
            Self::More => Event::OpenDialog(Dialog::More),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Actions {
    /// The primary action, and then those of the quiet row.
    pub shown: Vec<Action>,
    /// Those that More opens.
    pub more: Vec<Action>,
}

impl Actions {
    pub(super) fn of(result: &GameResult, is_daily_done: bool, has_duels: bool) -> Self {
        let summary = &result.summary;
        let is_replay = result.origin == Origin::Replay;
        let answers_duel = result.leads_to_rematch();
        let is_ranked_daily = summary.variant.mode() == Mode::Daily && summary.mark.is_none();

        let more = offered([
            (Action::Retry, result.open_seed().is_some() && result.drill.is_none() && !result.is_duel_move()),
            (Action::Watch, result.was_played() && result.details.is_some()),
            (
                Action::SwitchPace { to_quick: !summary.variant.is_quick() },
                summary.variant.mode() == Mode::Classic,
            ),
            (Action::Daily, !is_daily_done && summary.variant.mode() != Mode::Daily),
            (Action::Duels, has_duels),
        ]);
        let mut shown = offered([
            (Action::Rematch, answers_duel),
            (if is_replay || result.duel.is_some() { Action::NewGame } else { Action::PlayAgain }, true),
            (Action::Practise, result.practice_task().is_some()),
            (
                if result.has_unsent_move() { Action::SendBack } else { Action::Share },
                result.was_played() && !is_replay,
            ),
            (Action::More, !more.is_empty()),
        ]);
        if let Some(step) = result.next_step() {
            shown.insert(0, Action::NextTask(step));
        }
        // A duel's move and the day's ranked Daily are played to be sent.
        let leads = |action: &Action| match action {
            Action::SendBack => true,
            Action::Share => is_ranked_daily && summary.longest > 0,
            _ => false,
        };
        if let Some(position) = shown.iter().position(leads) {
            shown[..=position].rotate_right(1);
        }
        Self { shown, more }
    }
}

fn offered(actions: impl IntoIterator<Item = (Action, bool)>) -> Vec<Action> {
    actions.into_iter().filter_map(|(action, is_offered)| is_offered.then_some(action)).collect()
}
