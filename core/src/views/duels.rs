//! What the page shows of duels: the two sides, the buttons that lead to a duel, and the list.

use super::controls::{ButtonView, ConfirmView};
use crate::controller::{Dialog, Event, State};
use crate::records::{Arrival, Duel, DuelState, PICTURES, Position};
use crate::text::{duel, modes, number, t};

/// The two sides of a duel, and the tally between them.
#[derive(Clone, Debug, PartialEq)]
pub struct VersusView {
    pub own_picture: &'static str,
    /// The player's points come first.
    pub tally: [u32; 2],
    pub rival: String,
    pub rival_picture: String,
}

impl VersusView {
    pub(super) fn of(state: &State, position: &Position) -> Self {
        Self {
            own_picture: PICTURES[state.player().picture],
            tally: position.tally.map(|points| points.0),
            rival: modes::rival(&position.rival).to_string(),
            rival_picture: position.rival.chars().next().unwrap_or('?').into(),
        }
    }
}

/// Who is being played, while a duel's game is under way or paused.
#[derive(Clone, Debug, PartialEq)]
pub struct RivalView {
    pub tally: [u32; 2],
    pub words: String,
    pub is_passed: bool,
}

impl RivalView {
    pub(super) fn of(state: &State) -> Option<Self> {
        let part = state.duel_game()?;
        let position = match &state.duels.on_board {
            Some(Arrival::Current(duel)) => duel.position.clone(),
            _ => part.position(),
        };
        let (name, is_passed) = (modes::rival(&position.rival), state.has_passed_rival());
        let words = match part.challenge() {
            Some(_) if is_passed => t!("duel.passed", name = &name),
            Some(challenge) => duel::got(&name, modes::figure(challenge.score, state.variant())),
            None => t!("duel.setting", name = &name),
        };
        Some(Self { tally: position.tally.map(|points| points.0), words, is_passed })
    }
}

/// Opens the list, and says when a move is owed.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelsButton {
    pub button: ButtonView,
    /// The rival's name, if just one duel waits for the player.
    pub rival: Option<String>,
    pub is_owed: bool,
}

impl DuelsButton {
    /// `None` if the player has no duel.
    pub(super) fn of(state: &State) -> Option<Self> {
        // Beside a duel's own button, a second call to play would only compete with it.
        let owed: Vec<&Duel> = if main_button(state).is_some() { Vec::new() } else { owed(state).collect() };
        let (rival, label) = match owed[..] {
            [] => (None, t!("duel.title")),
            [duel] => (Some(modes::rival(&duel.position.rival).to_string()), t!("duel.your_move")),
            _ => (None, format!("{} ({})", t!("duel.your_move"), number(owed.len() as f64))),
        };
        let button = ButtonView::opening(label, "open-duels", Dialog::Duels);
        (!state.duels.all.is_empty()).then_some(Self { button, rival, is_owed: !owed.is_empty() })
    }
}

/// A duel in the list, with the one thing to do next.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelRow {
    /// The id of the element that describes the row's button.
    pub id: String,
    /// The row's `data-duel`.
    pub state: &'static str,
    pub versus: VersusView,
    pub note: String,
    pub button: ButtonView,
    pub remove: ConfirmView,
}

impl DuelRow {
    /// The duels that wait for the player come first.
    pub fn list(state: &State) -> Vec<Self> {
        let waiting = state.duels.all.iter().rev().filter(|duel| !duel.state.is_owed());
        owed(state).chain(waiting).map(|duel| Self::of(state, duel)).collect()
    }

    fn of(state: &State, duel: &Duel) -> Self {
        let (open, share) = (Event::OpenDuel(duel.uid), Event::OpenDialog(Dialog::ShareDuel(duel.uid)));
        let (label, event) = match duel.state {
            DuelState::Answer | DuelState::Rematch => (t!("duel.play"), open),
            DuelState::Send(_) => (t!("duel.send_now"), share),
            DuelState::Sent(_) => (t!("duel.send_again"), share),
            DuelState::Answered => (t!("duel.show"), open),
        };
        let remove = t!("duel.remove", name = &modes::rival(&duel.position.rival));
        Self {
            id: format!("duel-{}", duel.uid),
            state: duel.state.name(),
            versus: VersusView::of(state, &duel.position),
            note: duel::row(duel),
            button: ButtonView { label, test_id: "duel-action", event, is_primary: duel.state.is_owed() },
            remove: ConfirmView {
                button: ButtonView::new(remove, "remove-duel", Event::RemoveDuel(duel.uid)),
                question: t!("duel.remove_question"),
                answer: t!("duel.remove_answer"),
            },
        }
    }
}

/// What the link that waits for START means.
pub(super) fn arrival(state: &State) -> Option<&Arrival> {
    let is_waiting = state.result().is_none() && state.session.slot().is_none();
    if is_waiting { state.duels.on_board.as_ref() } else { None }
}

/// The main button of a duel's first screen.
pub(super) fn main_button(state: &State) -> Option<ButtonView> {
    let arrival = arrival(state)?;
    let duel = arrival.duel()?;
    let button = match duel.state {
        DuelState::Sent(_) | DuelState::Answered => return None,
        DuelState::Send(_) => ButtonView::opening(t!("duel.send"), "share", Dialog::ShareDuel(duel.uid)),
        _ if matches!(arrival, Arrival::Old(_) | Arrival::Own(_)) => {
            ButtonView::new(t!("duel.show"), "open-duel", Event::OpenDuel(duel.uid))
        }
        DuelState::Answer => ButtonView::new(t!("duel.accept"), "accept", Event::Accept),
        DuelState::Rematch => ButtonView::new(t!("duel.rematch"), "rematch", Event::Accept),
    };
    Some(button.primary())
}

/// Whether a duel that is not on the board waits for the player.
pub(super) fn is_owed_elsewhere(state: &State) -> bool {
    let on_board = state.duels.on_board.as_ref().and_then(Arrival::duel).map(|duel| duel.uid);
    owed(state).any(|duel| Some(duel.uid) != on_board)
}

/// The latest comes first.
fn owed(state: &State) -> impl Iterator<Item = &Duel> {
    state.duels.all.iter().rev().filter(|duel| duel.state.is_owed())
}
