//! The changes of the board that several events share: opening, starting, watching and giving way.

use rand::Rng;

use super::board::Board;
use super::event::Audio;
use super::new_game::NewGame;
use super::notices::Notice;
use super::opening;
use super::result::GameResult;
use super::state::State;
use crate::game::{Input, Mode, Moment, RecordError, Stage, Variant};
use crate::records::{Duel, Link, LinkProblem, NextGame};

/// Pauses and keeps the game on the board, and opens `variant` in its place.
pub(super) fn open(state: &mut State, variant: Variant, next: NextGame) {
    state.board.put_away(&mut state.archive, state.now.unix_millis);
    state.notices.clear();
    if variant.mode() == Mode::Daily && next == NextGame::Fresh {
        state.notices.replace(opening::end_earlier_dailies(&mut state.archive, state.player, state.now));
    }
    state.board = opening::open(state.archive.history(), state.player, variant, next, state.now);
}

/// Opens the same mode afresh. A link that has yet to be played stays on offer.
pub(super) fn reopen(state: &mut State) {
    open(state, state.board.console.variant(), state.board.next.clone());
}

pub(super) fn follow_link(state: &mut State, fragment: &str) {
    let link = Link::parse(fragment);
    let variant = link.variant.unwrap_or(state.archive.settings().mode);
    // If a restored game has had Strict switched, the board's address differs and is written back.
    state.navigation.accept(Link::fragment(variant, &link.next));
    open(state, variant, link.next);
    state.notices.extend(link.problems.into_iter().map(Notice::Link));
}

/// The player picked `variant`. An Encore that was on stays on, and its Strict button follows the choice.
pub(super) fn choose(state: &mut State, variant: Variant) {
    let console = &state.board.console;
    let stays_on = console.variant().mode() == variant.mode() && console.view().stage != Stage::Off;
    open(state, variant, NextGame::Fresh);
    let board = &mut state.board;
    if variant.mode() != Mode::Daily {
        board.stored_result = None;
    }
    if board.slot.is_some() {
        board.apply(Input::Strict(variant.rules().is_strict()));
    } else if stays_on {
        board.console.set_power(true);
    }
    state.archive.change_settings(|settings| settings.remember(variant));
}

/// START begins what the link offered, or else a new sequence.
pub(super) fn press_start(state: &mut State, pressed: Option<Moment>, random: &mut impl Rng) {
    if !state.board.shown().can_start() {
        return;
    }
    let fresh = NewGame { pressed, ..NewGame::fresh(state.board.console.variant()) };
    match state.board.next.clone() {
        NextGame::Fresh => start(state, fresh, random),
        NextGame::Seed(seed, challenge) => {
            let duel = challenge.map(|challenge| Duel::Answer { seed, challenge });
            start(state, NewGame { seed: Some(seed), duel, ..fresh }, random);
        }
        NextGame::Replay(record, names) => state.board.watch(record, names),
    }
}

/// A game still on the board is Encore's, whose START ends it.
pub(super) fn start(state: &mut State, game: NewGame, random: &mut impl Rng) {
    let variant = game.variant;
    if let Some(notice) = obstacle_to_hearing(state, variant) {
        return state.notices.replace([notice]);
    }
    state.board.quit(&mut state.archive, state.now.unix_millis);
    // After an early START, nobody has had time to read the notices yet.
    if game.pressed.is_none() {
        state.notices.clear();
    }
    state.board = game.start(&state.archive, state.player, random, state.now);
    state.navigation.spell_out();
    state.archive.change_settings(|settings| settings.remember(variant));
}

pub(super) fn resume(state: &mut State) {
    match obstacle_to_hearing(state, state.variant()).filter(|_| !state.is_watching()) {
        Some(notice) => state.notices.replace([notice]),
        None => {
            state.notices.clear();
            state.board.apply(Input::Resume);
        }
    }
}

/// Either way the board is left dark and empty. Switching off ends the game.
pub(super) fn toggle_power(state: &mut State) {
    if state.board.replay.take().is_some() {
        return;
    }
    let was_off = state.view().stage == Stage::Off;
    state.board.quit(&mut state.archive, state.now.unix_millis);
    state.board = Board::new(state.variant(), state.board.next.clone(), state.now.moment);
    state.board.console.set_power(was_off);
}

pub(super) fn watch(state: &mut State, result: Option<GameResult>) {
    let Some((details, names)) = result.and_then(|result| Some((result.details?, result.summary.seats)))
    else {
        return state.notices.replace([Notice::Link(LinkProblem::Replay(RecordError::Damaged))]);
    };
    // With nothing of the player's own to come back to, the board stays in the replay's mode.
    if state.board.is_empty() {
        state.board = Board::new(details.record.variant, NextGame::Fresh, state.now.moment);
        state.board.console.set_power(true);
    }
    state.board.watch(details.record, names);
}

/// Lets go of the game on the board, without saving it, if its stored copy has changed.
pub(super) fn yield_to_other_tab(state: &mut State) {
    let history = state.archive.history();
    let Some(slot) = state.board.slot.take_if(|slot| slot.is_overtaken(history)) else { return };
    let was_erased = history.unfinished(slot.meta.id).is_none() && history.entry(slot.meta.id).is_none();
    state.board = Board::new(state.board.console.variant(), NextGame::Fresh, state.now.moment);
    state.notices.replace((slot.was_played_here && !was_erased).then_some(Notice::MovedToOtherTab));
}

/// Pauses a game by ear that cannot be heard, and withdraws the notices about sound once it can.
pub(super) fn mind_the_sound(state: &mut State) {
    if state.archive.settings().loudness() > 0.0 {
        state.notices.remove(&Notice::SoundIsOff);
    }
    if state.now.audio == Audio::Running {
        state.notices.remove(&Notice::SoundHasStopped);
    }
    if !state.board.live().is_some_and(|(game, _)| game.rules().by_ear && game.outcome().is_none()) {
        return;
    }
    let is_unheard = state.view().stage == Stage::Showing && state.now.audio != Audio::Running;
    let problem =
        obstacle_to_hearing(state, state.variant()).or(is_unheard.then_some(Notice::SoundHasStopped));
    if problem.is_some() && state.board.apply(Input::Pause) {
        state.notices.replace(problem);
    }
}

fn obstacle_to_hearing(state: &State, variant: Variant) -> Option<Notice> {
    if !variant.rules().by_ear {
        None
    } else if state.archive.settings().loudness() == 0.0 {
        Some(Notice::SoundIsOff)
    } else {
        (state.now.audio == Audio::Missing).then_some(Notice::SoundIsMissing)
    }
}
