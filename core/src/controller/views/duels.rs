//! What the page shows of duels, and of friends' Dailies.

use crate::controller::{Dialog, State};
use crate::game::{Mode, Score};
use crate::records::{Arrival, Duel, DuelState, Friend, Id, Name};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DuelsView {
    /// What the link that is on offer means.
    pub arrival: Option<Arrival>,
    pub action: Option<DuelAction>,
    /// Absent if the player has no duel.
    pub button: Option<DuelsButton>,
    /// Empty unless the list is open. The duels that wait for the player come first.
    pub list: Vec<Duel>,
    /// The friend whose link opened today's Daily.
    pub sender: Option<Friend>,
    /// Empty unless friends have played the Daily that is on the board. The longest comes first.
    pub table: Vec<TableRow>,
}

/// The main button of a duel's first screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelAction {
    Accept,
    Rematch,
    /// With the duel's `uid`.
    Send(Id),
    /// Leads from an old link, or the player's own, to the move that is owed.
    Open(Id),
}

/// What the button that opens the list says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelsButton {
    Plain,
    /// One duel waits for the player. It is with this rival.
    OneOwed(Name),
    ManyOwed(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    /// `None` for the player.
    pub friend: Option<Name>,
    pub length: u32,
}

/// Who the game on the board is played against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub name: Name,
    pub tally: [Score; 2],
    /// The score to beat. A rematch has none.
    pub score: Option<Score>,
    pub is_passed: bool,
}

impl DuelsView {
    pub(super) fn of(state: &State) -> Self {
        if state.session.slot().is_some() && state.dialog().is_none() {
            return Self::default();
        }
        let cache = &state.duels;
        let arrival =
            cache.on_board.clone().filter(|_| state.result().is_none() && state.session.slot().is_none());
        let (owed, waiting): (Vec<&Duel>, Vec<_>) =
            cache.all.iter().rev().partition(|duel| duel.state.is_owed());
        let is_open = state.dialog() == Some(Dialog::Duels);
        let action = arrival.as_ref().and_then(DuelAction::of);
        let is_sender = |friend: &&Friend| {
            state
                .sender
                .as_ref()
                .is_some_and(|sender| sender.game == friend.game && !sender.name.conflicts_with(&friend.name))
        };
        Self {
            button: (!cache.all.is_empty()).then(|| match owed[..] {
                // Beside a duel's own button, a second call to play would only compete with it.
                _ if action.is_some() => DuelsButton::Plain,
                [] => DuelsButton::Plain,
                [duel] => DuelsButton::OneOwed(duel.position.rival.clone()),
                _ => DuelsButton::ManyOwed(owed.len()),
            }),
            arrival,
            action,
            list: owed.into_iter().chain(waiting).filter(|_| is_open).cloned().collect(),
            sender: cache.friends.iter().find(is_sender).filter(|_| is_daily(state)).cloned(),
            table: table(state),
        }
    }
}

impl DuelAction {
    fn of(arrival: &Arrival) -> Option<Self> {
        let duel = arrival.duel()?;
        match duel.state {
            DuelState::Sent(_) | DuelState::Answered => None,
            DuelState::Send(_) => Some(Self::Send(duel.uid)),
            _ if matches!(arrival, Arrival::Old(_) | Arrival::Own(_)) => Some(Self::Open(duel.uid)),
            DuelState::Answer => Some(Self::Accept),
            DuelState::Rematch => Some(Self::Rematch),
        }
    }
}

impl Rival {
    pub(super) fn of(state: &State) -> Option<Self> {
        let part = state.duel_game()?;
        let position = match &state.duels.on_board {
            Some(Arrival::Current(duel)) => duel.position.clone(),
            _ => part.position(),
        };
        let score = part.challenge().map(|challenge| challenge.score);
        Some(Self { name: position.rival, tally: position.tally, score, is_passed: state.has_passed_rival() })
    }
}

fn is_daily(state: &State) -> bool {
    state.variant().mode() == Mode::Daily && !state.offers_replay()
}

fn table(state: &State) -> Vec<TableRow> {
    let friends = state.duels.friends.iter().filter(|_| is_daily(state));
    let mut rows: Vec<_> =
        friends.map(|it| TableRow { friend: Some(it.name.clone()), length: it.length }).collect();
    let attempt = state.dailies().attempt.and_then(|id| state.archive.history().entry(id));
    let past_midnight = state.result().filter(|result| result.place.is_some()).map(|result| &result.summary);
    if let Some(game) = past_midnight.or(attempt.map(|entry| &entry.summary)).filter(|_| !rows.is_empty()) {
        let place = rows.partition_point(|row| row.length > game.longest);
        rows.insert(place, TableRow { friend: None, length: game.longest });
    }
    rows
}
