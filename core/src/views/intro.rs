//! What is said before a game: the mode, the Daily, a challenge or a replay.

use super::controls::{Choice, Choices};
use super::daily::{self, DailyView};
use super::duel_link::{self, Words};
use super::duels::VersusView;
use super::play::replay_author;
use crate::controller::{OpenEvent, State};
use crate::game::{Mode, OptionKey, Prompt, Task};
use crate::links::NextGame;
use crate::text::{duel, modes, t};

/// Classic's first screen offers the quicker pace to a player who has finished this many games.
const GAMES_BEFORE_QUICK: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct IntroView {
    pub versus: Option<VersusView>,
    pub daily: Option<DailyView>,
    pub heading: String,
    pub hint: String,
    pub note: Option<String>,
    /// Classic's two paces.
    pub pace: Option<Choices>,
}

impl IntroView {
    pub fn of(state: &State) -> Self {
        if let Some(Words { versus, heading, hint, note }) = duel_link::words(state) {
            return Self { versus, heading, hint, note, ..Self::default() };
        }
        Self {
            daily: DailyView::of(state),
            heading: heading(state),
            hint: hint(state),
            note: state.is_set_task().then(|| t!("intro.set_task")),
            pace: pace(state),
            ..Self::default()
        }
    }
}

fn heading(state: &State) -> String {
    let variant = state.variant();
    if state.offers_replay() {
        return replay_author(state)
            .map_or_else(|| t!("intro.replay"), |name| t!("intro.replay_by", name = &name));
    }
    match variant.mode() {
        Mode::Classic => t!("intro.classic"),
        Mode::Daily => daily::sender(state).as_ref().map_or_else(|| t!("intro.daily"), duel::friend),
        Mode::Original => t!("intro.original"),
        Mode::Twist => modes::options(variant),
        Mode::Practice => Task::of(variant).map_or_else(|| modes::title(variant), modes::task_name),
        mode => modes::name(mode),
    }
}

fn hint(state: &State) -> String {
    if state.view().prompt == Prompt::SwitchOn {
        return t!("intro.off");
    }
    if state.offers_replay() {
        return t!("intro.replay_hint");
    }
    let longest = state.cache.best.and_then(|best| state.rules().length_at(best));
    match (state.variant().mode(), longest) {
        (Mode::Classic, Some(length)) if state.with_assists() => {
            t!("intro.longest_with_assists", length = length)
        }
        (Mode::Classic, Some(length)) => t!("intro.longest", length = length),
        (Mode::Daily, _) if state.cache.dailies.attempt.is_some() => t!("note.daily_practice"),
        (Mode::Daily, _) => t!("intro.daily_hint"),
        _ => modes::hint(state.variant()),
    }
}

fn pace(state: &State) -> Option<Choices> {
    let variant = state.variant();
    let option = &Mode::Classic.options()[0];
    let is_offered = variant.mode() == Mode::Classic
        && state.board.next == NextGame::Fresh
        && (state.cache.finished_games >= GAMES_BEFORE_QUICK || variant.is_quick());
    let choice = |pace| {
        let other = variant.with(OptionKey::Pace, pace);
        Choice::new(
            option.text(pace),
            modes::choice(option, pace),
            other == variant,
            OpenEvent::Switch(other),
        )
    };
    is_offered.then(|| Choices {
        label: modes::option_name(Mode::Classic, option.key),
        name: option.key.name(),
        choices: option.choices().map(choice).collect(),
    })
}
