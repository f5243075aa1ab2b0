//! What the page shows of duels: the two sides, the buttons that lead to a duel, and the list.

use super::controls::{ButtonView, ConfirmView};
use crate::controller::{Dialog, DuelEvent, OpenEvent, State};
use crate::links::NextGame;
use crate::records::{Duel, DuelResult, DuelState, Id, Name, Side, Tally};
use crate::text::{duel, number, t};

/// The two sides of a duel, and the tally between them.
#[derive(Clone, Debug, PartialEq)]
pub struct VersusView {
    /// Each side's picture, and the name under it. The player's come first, as "You".
    pub sides: [(&'static str, String); 2],
    pub tally: [u32; 2],
    /// The duel is not the player's, so the sides are shown in the order in which its heading names them.
    pub is_third_person: bool,
}

impl VersusView {
    pub(super) fn of(duel: &Duel) -> Self {
        Self::new(duel.shared_id, duel.side(), [t!("comparison.you"), name_or_rival(&duel.rival)], duel.tally)
    }

    pub(super) fn of_result(DuelResult { part, kept, .. }: &DuelResult) -> Self {
        let names = [t!("comparison.you"), name_or_rival(&part.rival)];
        kept.as_ref().map_or_else(|| Self::new(part.duel, part.side(), names, part.tally_after()), Self::of)
    }

    /// `side` is the one that comes first, in `names` and in `tally` too.
    pub(super) fn new(duel: Id, side: Side, [first, second]: [String; 2], tally: Tally) -> Self {
        let sides = [(side.picture(duel), first), (side.other().picture(duel), second)];
        Self { sides, tally: tally.points.map(|points| points.0), is_third_person: false }
    }
}

/// For a place where the rival's picture is shown too.
fn name_or_rival(name: &Name) -> String {
    if name.is_empty() { t!("duel.unnamed") } else { name.to_string() }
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
        let name = duel::rival_in(part);
        let is_passed = state.has_passed_rival();
        let words = match part.answers {
            Some(_) if is_passed => t!("duel.passed", name = &name),
            Some(rivals) => duel::got(&name, rivals.score, state.variant()),
            None => t!("duel.setting", name = &name),
        };
        // The first attempt has changed the tally already, so a retry shows the duel's and not its own.
        let is_counted = state.board.live().is_some_and(|live| live.meta.repeat);
        let tally =
            if is_counted { on_board(state).map_or(part.tally, |duel| duel.tally) } else { part.tally };
        Some(Self { tally: tally.points.map(|points| points.0), words, is_passed })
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
    /// `None` if the player has no duel. Beside a duel's own button it is quiet, so as not to compete.
    pub(super) fn of(state: &State, is_quiet: bool) -> Option<Self> {
        let owed: Vec<&Duel> = if is_quiet { Vec::new() } else { owed(state).collect() };
        let (rival, label) = match owed[..] {
            [] => (None, t!("duel.title")),
            [duel] => (Some(duel::rival(duel).to_string()), t!("duel.your_move")),
            _ => (None, format!("{} ({})", t!("duel.your_move"), number(owed.len() as f64))),
        };
        let button = ButtonView::opening(label, "open-duels", Dialog::Duels);
        (!state.cache.duels.is_empty()).then_some(Self { button, rival, is_owed: !owed.is_empty() })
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
        let waiting = state.cache.duels.iter().rev().filter(|duel| !duel.state.is_owed());
        owed(state).chain(waiting).map(Self::of).collect()
    }

    fn of(duel: &Duel) -> Self {
        let open = |label| ButtonView::new(label, "duel-action", OpenEvent::Duel(duel.local_id));
        let share = |label| ButtonView::opening(label, "duel-action", Dialog::ShareDuel(duel.local_id));
        let (state, button) = match duel.state {
            DuelState::Answer | DuelState::Rematch => ("play", open(t!("duel.play")).primary()),
            DuelState::Send(_) => ("send", share(t!("duel.send_now")).primary()),
            DuelState::Sent(_) => ("waiting", share(t!("duel.send_again"))),
            DuelState::Answered => ("waiting", open(t!("duel.show"))),
        };
        let remove = t!("duel.remove", name = &duel::rival(duel));
        Self {
            id: format!("duel-{}", duel.local_id),
            state,
            versus: VersusView::of(duel),
            note: duel::row(duel),
            button,
            remove: ConfirmView {
                button: ButtonView::new(remove, "remove-duel", DuelEvent::Remove(duel.local_id)),
                question: t!("duel.remove_question"),
                answer: t!("duel.remove_answer"),
                is_ready: true,
            },
        }
    }
}

/// Whether a duel that is not on the board waits for the player.
pub(super) fn is_owed_elsewhere(state: &State) -> bool {
    let on_board = on_board(state).map(|duel| duel.local_id);
    owed(state).any(|duel| Some(duel.local_id) != on_board)
}

/// The player's duel whose latest link is on the board.
fn on_board(state: &State) -> Option<&Duel> {
    let NextGame::Duel(link) = &state.board.next else { return None };
    state.cache.duels.iter().find(|duel| duel.link.message == link.message)
}

/// The latest comes first.
fn owed(state: &State) -> impl Iterator<Item = &Duel> {
    state.cache.duels.iter().rev().filter(|duel| duel.state.is_owed())
}
