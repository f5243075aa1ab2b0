//! What links and buttons do to the player's duels, and to the table of the Daily.

use chrono::NaiveDate;
use rand::Rng;

use super::new_game::NewGame;
use super::notices::Notice;
use super::session::SessionState;
use super::state::State;
use super::{opening, playing};
use crate::game::{Input, Moment, Variant};
use crate::records::{Arrival, Duel, DuelGame, DuelState, Friend, Id, Link, NextGame, PlayerId};

/// Working this out reads every game, so it is kept until something that it depends on changes.
#[derive(Default)]
pub(crate) struct DuelCache {
    pub all: Vec<Duel>,
    pub on_board: Option<Arrival>,
    pub friends: Vec<Friend>,
    key: Option<CacheKey>,
}

#[derive(PartialEq)]
struct CacheKey {
    revision: u64,
    player: PlayerId,
    day: NaiveDate,
    variant: Variant,
    game: Option<Id>,
    link: Option<NextGame>,
}

pub(crate) fn update_cache(state: &mut State) {
    let (session, archive) = (&state.session, &state.archive);
    let key = CacheKey {
        revision: archive.revision(),
        player: state.player,
        day: state.day(),
        variant: session.console.variant(),
        game: match &session.state {
            SessionState::Playing(slot, _) => Some(slot.meta.id),
            SessionState::Result(result, _) => Some(result.id),
            SessionState::Waiting(_) => None,
        },
        link: Some(session.next()).filter(|next| matches!(next, NextGame::Seed(..))).cloned(),
    };
    if state.duels.key.as_ref() != Some(&key) {
        let (all, friends) = (archive.duels(key.player), archive.friends(key.player, key.day));
        state.duels = DuelCache { all, on_board: on_board(state), friends, key: Some(key) };
    }
}

/// The duel of the game or result on the board, or else what the link that is on offer means.
fn on_board(state: &State) -> Option<Arrival> {
    let variant = state.session.console.variant();
    match &state.session.state {
        SessionState::Waiting(next) => arrival(state, variant, next),
        SessionState::Playing(slot, _) => state
            .archive
            .duel_of(state.player, slot.meta.id, variant, slot.meta.duel.as_ref()?)
            .map(Arrival::Current),
        SessionState::Result(result, _) => result.duel.as_ref()?.kept.clone().map(Arrival::Current),
    }
}

fn arrival(state: &State, variant: Variant, next: &NextGame) -> Option<Arrival> {
    let NextGame::Seed(seed, Some(link)) = next else { return None };
    Some(state.archive.arrival(state.player, variant, *seed, link, state.now.today))
}

/// Keeps the duel that a link brings. One that is meant for somebody else waits to be accepted.
pub(crate) fn receive(state: &mut State, variant: Variant, next: &NextGame) {
    if let Some(Arrival::Current(duel)) = arrival(state, variant, next) {
        keep(state, duel);
    }
}

fn keep(state: &mut State, duel: Duel) -> Option<Duel> {
    let kept = state.archive.keep_duel(duel);
    if kept.is_none() {
        state.notices.replace([Notice::TooManyDuels]);
    }
    kept
}

/// The player's game, finished or not, on which a duel's link opens.
pub(crate) fn game_to_show(state: &State, variant: Variant, next: &NextGame) -> Option<Id> {
    match arrival(state, variant, next)? {
        Arrival::Current(duel) => state.archive.latest_game_in(&duel),
        _ => None,
    }
}

/// Ends a duel's game and leaves its result in view, where another game would just be restarted or switched
/// off. Returns whether there was one.
pub(crate) fn stop_game(state: &mut State) -> bool {
    let is_playing = state.session.has_unfinished_game() && state.duel_game().is_some();
    if is_playing {
        state.session.apply(Input::Quit);
    }
    is_playing
}

/// Plays the game that is due in the duel on the board. Returns `false` if there is none to play.
pub(crate) fn play(state: &mut State, pressed: Option<Moment>, random: &mut impl Rng) -> bool {
    let duel = match on_board(state) {
        // A press that came before the app had loaded was made without seeing the warning.
        Some(Arrival::ForAnother(_)) if pressed.is_some() => return true,
        Some(Arrival::Current(duel) | Arrival::ForAnother(duel)) => duel,
        _ => return false,
    };
    // A result leads to its own rematch, and never to a move that has arrived in another tab.
    if state.result().is_some_and(|result| !result.leads_to_rematch()) {
        return false;
    }
    let Some(duel) = keep(state, duel) else { return false };
    let is_begun = state.archive.latest_game_in(&duel) != duel.game;
    match duel.due() {
        Some(part) if !is_begun => {
            let seed = (duel.state == DuelState::Answer).then_some(duel.seed);
            playing::start(
                state,
                NewGame { seed, duel: Some(part), pressed, ..NewGame::fresh(duel.variant) },
                random,
            );
        }
        Some(_) => opening::open(state, duel.variant, duel.address()),
        None => return false,
    }
    true
}

/// A game that was quit before its first light has used up nothing, so its duel comes back as it was.
pub(crate) fn forget_unplayed_game(state: &mut State) {
    let unplayed = state.result().filter(|result| !result.was_played());
    if let Some(duel) = unplayed.and_then(|result| result.duel.as_ref()?.kept.clone()) {
        opening::open(state, duel.variant, duel.address());
    }
}

pub(crate) fn open(state: &mut State, uid: Id) {
    state.navigation.dialog = None;
    if let Some(duel) = state.archive.duel(state.player, uid) {
        opening::open(state, duel.variant, duel.address());
    }
}

pub(crate) fn remove(state: &mut State, uid: Id) {
    let is_on_board = matches!(on_board(state), Some(Arrival::Current(duel)) if duel.uid == uid);
    state.archive.remove_duel(state.player, uid);
    // Its link would bring it back at the next reload.
    if is_on_board {
        opening::open(state, state.session.console.variant(), NextGame::Fresh);
    }
    if state.archive.duels(state.player).is_empty() {
        state.navigation.dialog = None;
    }
}

/// Keeps the result that a link to the Daily carries.
pub(crate) fn meet_friend(state: &mut State, friend: Friend) {
    if friend.day != state.now.today {
        state.notices.extend([Notice::OtherDaily(friend.clone())]);
    }
    if !state.archive.keep_friend(friend.clone(), state.now.today) {
        state.notices.extend([Notice::TooManyFriends]);
    }
    state.sender = Some(friend);
}

impl State {
    /// The part in a duel of the game that is being played.
    pub(crate) fn duel_game(&self) -> Option<&DuelGame> {
        self.session.live()?.1.meta.duel.as_ref()
    }

    /// The address of what is on the board. A duel's is the latest link that was opened in it, so that
    /// a reload, or a chat app's "Open in browser", comes back to that duel.
    pub(crate) fn fragment(&self) -> String {
        match (&self.duels.on_board, self.session.next()) {
            (Some(Arrival::Current(duel)), NextGame::Fresh) => Link::fragment(duel.variant, &duel.address()),
            (_, next) => Link::fragment(self.session.console.variant(), next),
        }
    }
}
