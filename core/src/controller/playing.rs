//! The buttons that set something going: START, Resume, Encore's switch, and those of a result.

use rand::Rng;

use super::event::Recall;
use super::new_game::{self, NewGame};
use super::notices::Notice;
use super::result::GameResult;
use super::session::{Session, StartState};
use super::state::State;
use super::{by_ear, duels, opening};
use crate::game::{Input, Moment, Prompt, RecordError, Stage};
use crate::records::{Arrival, LinkProblem, NextGame};

/// START begins what the link offered, or else a new sequence.
pub(crate) fn press_start(state: &mut State, pressed: Option<Moment>, random: &mut impl Rng) {
    // A press that came before the app had loaded was made without seeing the game that it would end.
    let works = match state.session.start_state() {
        StartState::Ready => true,
        StartState::Restarts => pressed.is_none() && state.session.console.can_start(),
        StartState::Unavailable => false,
    };
    if !works || duels::stop_game(state) || duels::play(state, pressed, random) {
        return;
    }
    let fresh = NewGame { pressed, ..NewGame::fresh(state.variant()) };
    match state.session.next().clone() {
        NextGame::Fresh if state.drill().is_some() => start_from_result(state, new_game::play_again, random),
        // A duel's link that has no game to offer does not lend its lights to another.
        NextGame::Seed(_, Some(_)) if state.duels.on_board != Some(Arrival::OwnChallenge) => {
            start(state, fresh, random)
        }
        NextGame::Seed(seed, _) => start(state, NewGame { seed: Some(seed), ..fresh }, random),
        NextGame::Fresh => start(state, fresh, random),
        NextGame::Replay(record, names) => state.session.watch(record, names),
    }
}

pub(crate) fn accept(state: &mut State, random: &mut impl Rng) {
    if state.view().stage == Stage::Off {
        toggle_power(state);
    }
    press_start(state, None, random);
}

/// Enter or Space does whatever the board is waiting for. It never restarts a game.
pub(crate) fn proceed(state: &mut State, random: &mut impl Rng) {
    let view = state.view();
    if view.stage == Stage::Paused {
        resume(state);
    } else if view.prompt == Prompt::HandOver {
        state.session.apply(Input::Ready);
    } else if !state.session.has_unfinished_game() {
        press_start(state, None, random);
    }
}

/// Starts the game that `follow_up` makes of the result on the board, if there is one.
pub(crate) fn start_from_result(
    state: &mut State,
    follow_up: fn(&GameResult, NewGame) -> Option<NewGame>,
    random: &mut impl Rng,
) {
    let result = state.result();
    if let Some(game) = result.and_then(|result| follow_up(result, NewGame::fresh(state.variant()))) {
        start(state, game, random);
    }
}

/// Only Encore lets a game start while another is unfinished. That one ends with its score so far.
pub(crate) fn start(state: &mut State, game: NewGame, random: &mut impl Rng) {
    let variant = game.variant;
    if let Some(notice) = by_ear::sound_problem(state, variant) {
        return state.notices.replace([notice]);
    }
    state.session.quit(&mut state.archive, state.now.unix_millis);
    // After an early START, nobody has had time to read the notices yet.
    if game.pressed.is_none() {
        state.notices.clear();
    }
    state.session = game.start(&state.archive, state.player, random, state.now);
    state.navigation.dialog = None;
    state.navigation.tidy_address();
    remember_mode(state);
}

/// A drill is a detour, so the next visit does not open on it.
fn remember_mode(state: &mut State) {
    let variant = state.variant();
    if state.drill().is_none() {
        state.archive.remember(state.player, variant);
    }
}

pub(crate) fn toggle_pause(state: &mut State) {
    match state.view().stage {
        Stage::Paused => resume(state),
        _ => _ = state.session.apply(Input::Pause),
    }
}

pub(crate) fn resume(state: &mut State) {
    let variant = state.variant();
    if state.is_watching() {
        state.session.apply(Input::Resume);
    } else if let Some(notice) = by_ear::sound_problem(state, variant) {
        state.notices.replace([notice]);
    } else if state.session.apply(Input::Resume) {
        state.notices.clear();
        remember_mode(state);
    }
}

pub(crate) fn toggle_strict(state: &mut State) {
    if state.can_switch_strict() {
        state.session.apply(Input::Strict(!state.rules().is_strict()));
    }
}

/// Flips Encore's power switch. Switching off ends the game, or only the replay if one is showing.
pub(crate) fn toggle_power(state: &mut State) {
    if state.session.replay.take().is_some() || duels::stop_game(state) {
        return;
    }
    let was_off = state.view().stage == Stage::Off;
    state.session.quit(&mut state.archive, state.now.unix_millis);
    state.session = Session::waiting(state.variant(), state.session.next().clone(), state.now.moment);
    state.session.console.set_power(was_off);
}

pub(crate) fn recall(state: &mut State, recall: Recall) {
    let history = state.archive.history();
    let sequence = match recall {
        Recall::Last => history.last_sequence(state.player),
        Recall::Longest => history.longest_sequence(state.player),
    };
    state.session.console.play_recall(&sequence.unwrap_or_default());
}

pub(crate) fn watch(state: &mut State, result: Option<GameResult>) {
    state.navigation.dialog = None;
    let names = result.as_ref().map(GameResult::names).unwrap_or_default();
    let Some(details) = result.and_then(|result| result.details) else {
        return state.notices.replace([Notice::Link(LinkProblem::Replay(RecordError::Damaged))]);
    };
    // With nothing of the player's own to come back to, the board moves to the replay's mode.
    if state.session.is_empty() {
        opening::open(state, details.record.variant, NextGame::Fresh);
        if state.session.is_empty() {
            state.session.console.set_power(true);
        }
    }
    state.session.watch(details.record, names);
}
