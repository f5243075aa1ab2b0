//! Opens a mode or a link on an unfinished game, on a result, or on a board that waits for START.

use chrono::NaiveDate;

use super::duels;
use super::event::Dialog;
use super::notices::Notice;
use super::result::GameResult;
use super::session::{Session, SessionState};
use super::state::State;
use crate::game::{Input, Mode, Variant};
use crate::records::{Id, Link, NextGame, Summary};

/// Pauses and keeps the game on the board, and opens `variant` in its place.
pub(crate) fn open(state: &mut State, variant: Variant, next: NextGame) {
    state.session.put_away(&mut state.archive, state.now.unix_millis);
    state.notices.clear();
    state.sender = None;
    duels::receive(state, variant, &next);
    if variant.mode() == Mode::Daily && next == NextGame::Fresh {
        end_earlier_dailies(state);
    }
    state.session = session_for(state, variant, next);
}

/// Opens the same mode afresh. A link that has yet to be played stays on offer.
pub(crate) fn reopen(state: &mut State) {
    open(state, state.session.console.variant(), state.session.next().clone());
}

pub(crate) fn follow_link(state: &mut State, fragment: &str) {
    let link = Link::parse(fragment);
    let variant = link.variant.unwrap_or(state.archive.last_played(state.player));
    // If a restored game has had Strict switched, the board's address differs and is written back.
    state.navigation.accept(Link::fragment(variant, &link.next));
    open(state, variant, link.next);
    state.notices.extend(link.problems.into_iter().map(Notice::Link));
    if let Some(friend) = link.friend {
        duels::meet_friend(state, friend);
    }
}

/// The player picked `variant`. An Encore that was on stays on, and its Strict button follows the choice.
pub(crate) fn choose(state: &mut State, variant: Variant) {
    let console = &state.session.console;
    let stays_on = console.variant().mode() == variant.mode() && console.is_on();
    open(state, variant, NextGame::Fresh);
    let session = &mut state.session;
    match session.state {
        SessionState::Playing(..) => _ = session.apply(Input::Strict(variant.rules().is_strict())),
        SessionState::Waiting(_) if stays_on => session.console.set_power(true),
        _ => {}
    }
    state.archive.remember(state.player, variant);
}

/// The date has changed, so a Daily that is not being played gives way to the new day's. Nothing is
/// ended, since another tab may be playing across midnight. Returns whether a result was taken away.
pub(crate) fn begin_new_day(state: &mut State) -> bool {
    let console = &state.session.console;
    if console.variant().mode() != Mode::Daily || console.view().stage.under_way() {
        return false;
    }
    let session = session_for(state, console.variant(), state.session.next().clone());
    let old = std::mem::replace(&mut state.session, session);
    let had_result = !old.is_empty();
    state.navigation.dialog.take_if(|dialog| *dialog == Dialog::ShareResult);
    state.session.replay = old.replay;
    had_result
}

fn session_for(state: &State, variant: Variant, next: NextGame) -> Session {
    let (history, now) = (state.archive.history(), state.now.moment);
    let game = game_to_show(state, variant, &next);
    let restored = game.and_then(|id| Session::restored(history.unfinished(id)?, now));
    restored.unwrap_or_else(|| {
        let mut session = Session::waiting(variant, next, now);
        if let Some(result) = game.and_then(|id| GameResult::stored(&state.archive, id)) {
            session.show_result(result);
        }
        session
    })
}

/// The player's own game, finished or not, that belongs on this board.
fn game_to_show(state: &State, variant: Variant, next: &NextGame) -> Option<Id> {
    let history = state.archive.history();
    match next {
        NextGame::Fresh => {
            let waiting = history.waiting(state.player, variant);
            let waiting = waiting.filter(|game| !is_earlier_daily(&game.summary, state.now.today));
            let attempt = || history.dailies(state.player, state.now.today).attempt;
            waiting.map(|game| game.id).or_else(|| (variant.mode() == Mode::Daily).then(attempt)?)
        }
        NextGame::Seed(_, Some(_)) => duels::game_to_show(state, variant, next),
        NextGame::Seed(_, None) | NextGame::Replay(..) => None,
    }
}

/// Ends the player's unfinished Dailies of earlier dates, each with its score so far, and says so.
fn end_earlier_dailies(state: &mut State) {
    let unfinished = state.archive.history().unfinished_of(state.player);
    let earlier: Vec<_> =
        unfinished.filter(|game| is_earlier_daily(&game.summary, state.now.today)).cloned().collect();
    for game in earlier {
        let Some(mut session) = Session::restored(&game, state.now.moment) else { continue };
        session.quit(&mut state.archive, game.summary.ended_at());
        // It is still unfinished if another tab has played on in the meantime.
        if state.archive.history().unfinished(game.id).is_none() {
            state
                .notices
                .extend([Notice::DailyEnded { day: game.summary.day, longest: game.summary.longest }]);
        }
    }
}

fn is_earlier_daily(game: &Summary, today: NaiveDate) -> bool {
    game.variant.mode() == Mode::Daily && game.day < today
}
