//! Party's players: who sits where before a game, and whose turn it is during one.

use super::controls::{Choice, Choices};
use crate::controller::{PlayerEvent, State};
use crate::game::{Rules, View};
use crate::records::{Name, PlayerId, Seat};
use crate::text::{modes, t};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeatView {
    /// The name as it was typed, which may be empty.
    pub name: Name,
    /// What stands for a missing name, such as "Player 2".
    pub placeholder: String,
    pub picture: &'static str,
    pub lives: Option<LivesView>,
    pub is_out: bool,
    pub has_turn: bool,
    /// Somebody else can still take the seat.
    pub is_open: bool,
    /// The device's players, if it has several and the seat is open.
    pub menu: Option<Choices>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LivesView {
    pub total: usize,
    pub left: usize,
    pub in_words: String,
}

impl SeatView {
    /// Empty in a game for one, and on a result.
    pub(super) fn list(state: &State, view: &View) -> Vec<Self> {
        if state.rules().seats == 1 || state.result().is_some() {
            return Vec::new();
        }
        let is_open = !view.stage.under_way() && !state.offers_replay();
        let has_menu = is_open && state.records().players().len() > 1;
        let mut seats = Vec::new();
        for (index, (seated, progress)) in state.seats().into_iter().zip(&view.seats).enumerate() {
            seats.push(Self {
                placeholder: modes::seat(&Name::default(), index).to_string(),
                picture: seated.picture,
                lives: LivesView::of(&state.rules(), progress.lives),
                is_out: progress.lives == Some(0),
                has_turn: view.stage.under_way() && view.seat == index,
                is_open,
                menu: has_menu.then(|| menu(state, index, seated.player)),
                name: seated.name,
            });
        }
        seats
    }

    /// The name, or what stands for a missing one.
    pub fn label(&self) -> String {
        if self.name.is_empty() { self.placeholder.clone() } else { self.name.to_string() }
    }
}

impl LivesView {
    /// `None` where lives are not limited.
    pub(super) fn of(rules: &Rules, left: Option<usize>) -> Option<Self> {
        let total = rules.lives?;
        let left = left.unwrap_or(0);
        Some(Self { total, left, in_words: t!("play.lives", count = left) })
    }
}

/// The menu of who can take the seat at `index`: a guest, or one of the device's players. `seated` is the
/// player who has it now, or `None` for a guest.
fn menu(state: &State, index: usize, seated: Option<PlayerId>) -> Choices {
    let seat_guest = PlayerEvent::Seat(index, Seat::default());
    let mut choices = vec![Choice::new("", t!("party.guest"), seated.is_none(), seat_guest)];
    for player in state.records().players() {
        let label = modes::pictured(state.records(), player);
        let event = PlayerEvent::Seat(index, Seat::of(player));
        choices.push(Choice::new(&*player.name, label, Some(player.id) == seated, event));
    }
    Choices { label: t!("party.choose", number = index + 1), name: "seat", choices }
}
