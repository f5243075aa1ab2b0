//! The buttons that set something going: START, Resume, Encore's switch, and those of a result.

use rand::Rng;

use super::board::Board;
use super::event::Recall;
use super::new_game::NewGame;
use super::notices::Notice;
use super::result::GameResult;
use super::state::State;
use super::{by_ear, opening};
use crate::game::{Input, Moment, Prompt, RecordError, Stage};
use crate::records::{Duel, Id, LinkProblem, NextGame};

/// START begins what the link offered, or else a new sequence.
pub(super) fn press_start(state: &mut State, pressed: Option<Moment>, random: &mut impl Rng) {
    // Only a press on Encore's START, with its game in view, may end that game.
    let is_game_unseen = pressed.is_some() || state.is_watching();
    if !state.board.shown().can_start() || (is_game_unseen && state.board.has_unfinished_game()) {
        return;
    }
    let fresh = NewGame { pressed, ..NewGame::fresh(state.variant()) };
    match state.board.next.clone() {
        NextGame::Fresh => start(state, fresh, random),
        NextGame::Seed(seed, challenge) => {
            let duel = challenge.map(|challenge| Duel::Answer { seed, challenge });
            start(state, NewGame { seed: Some(seed), duel, ..fresh }, random);
        }
        NextGame::Replay(record, names) => state.board.watch(record, names),
    }
}

pub(super) fn accept(state: &mut State, random: &mut impl Rng) {
    if state.view().stage == Stage::Off {
        toggle_power(state);
    }
    press_start(state, None, random);
}

/// Enter or Space does whatever the board is waiting for. It never restarts a game.
pub(super) fn proceed(state: &mut State, random: &mut impl Rng) {
    let view = state.view();
    if view.stage == Stage::Paused {
        resume(state);
    } else if view.prompt == Prompt::HandOver {
        state.board.apply(Input::Ready);
    } else if !state.board.has_unfinished_game() {
        press_start(state, None, random);
    }
}

/// Starts the game that `follow_up` makes of the result on the board, if there is one.
pub(super) fn start_from_result(
    state: &mut State,
    follow_up: fn(&GameResult, NewGame) -> Option<NewGame>,
    random: &mut impl Rng,
) {
    let result = state.overview.result.as_ref();
    if let Some(game) = result.and_then(|result| follow_up(result, NewGame::fresh(state.variant()))) {
        start(state, game, random);
    }
}

/// Only Encore lets a game start while another is unfinished. That one ends with its score so far.
fn start(state: &mut State, game: NewGame, random: &mut impl Rng) {
    let variant = game.variant;
    if let Some(notice) = by_ear::sound_problem(state, variant) {
        return state.notices.replace([notice]);
    }
    state.board.quit(&mut state.archive, state.now.unix_millis);
    // After an early START, nobody has had time to read the notices yet.
    if game.pressed.is_none() {
        state.notices.clear();
    }
    state.board = game.start(&state.archive, state.player, random, state.now);
    state.navigation.tidy_address();
    state.archive.change_settings(|settings| settings.remember(variant));
}

pub(super) fn resume(state: &mut State) {
    let variant = state.variant();
    if state.is_watching() {
        state.board.apply(Input::Resume);
    } else if let Some(notice) = by_ear::sound_problem(state, variant) {
        state.notices.replace([notice]);
    } else if state.board.apply(Input::Resume) {
        state.notices.clear();
        state.archive.change_settings(|settings| settings.remember(variant));
    }
}

/// A challenge is answered under the rules that it was set under.
pub(super) fn toggle_strict(state: &mut State) {
    if state.challenge().is_none() {
        state.board.apply(Input::Strict(!state.rules().is_strict()));
    }
}

/// Flips Encore's power switch. Switching off ends the game, or only the replay if one is showing.
pub(super) fn toggle_power(state: &mut State) {
    if state.board.replay.take().is_some() {
        return;
    }
    let was_off = state.view().stage == Stage::Off;
    state.board.quit(&mut state.archive, state.now.unix_millis);
    state.board = Board::new(state.variant(), state.board.next.clone(), state.now.moment);
    state.board.console.set_power(was_off);
}

pub(super) fn recall(state: &mut State, recall: Recall) {
    let history = state.archive.history();
    let sequence = match recall {
        Recall::Last => history.last_sequence(state.player),
        Recall::Longest => history.longest_sequence(state.player),
    };
    state.board.play_recall(&sequence.unwrap_or_default());
}

/// Replays a stored game, or with `None` the result on the board.
pub(super) fn watch(state: &mut State, id: Option<Id>) {
    let result = match id {
        Some(id) => state.stored_result(id),
        None => state.overview.result.clone(),
    };
    let Some(GameResult { details: Some(details), summary, .. }) = result else {
        return state.notices.replace([Notice::Link(LinkProblem::Replay(RecordError::Damaged))]);
    };
    // With nothing of the player's own to come back to, the board moves to the replay's mode.
    if state.board.is_empty() {
        opening::open(state, details.record.variant, NextGame::Fresh);
        if state.board.is_empty() {
            state.board.console.set_power(true);
        }
    }
    state.board.watch(details.record, summary.seats);
}
