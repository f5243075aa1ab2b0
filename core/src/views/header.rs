//! The header: what is on the board, and the buttons that open dialogs and switch the sound.

use super::controls::ButtonView;
use super::duels;
use super::screen::Screen;
use crate::controller::{Dialog, State};
use crate::game::{Mode, Task};
use crate::text::{dotted, modes, t};

#[derive(Clone, Debug, PartialEq)]
pub struct HeaderView {
    /// Opens the picker. Its label names what is on the board.
    pub picker: ButtonView,
    /// The label is more than a mode's name, such as "Twist · By ear", and may need two lines.
    pub has_long_name: bool,
    /// What a screen reader hears after that label, such as " · 3 players".
    pub details: String,
    /// The picker's button has a dot, because a duel waits for the player.
    pub has_owed_move: bool,
    /// Opens the list of players, and shows the current one's picture. Absent on a device with one player.
    pub players: Option<(ButtonView, &'static str)>,
    /// Scores, Help and Settings.
    pub dialogs: [ButtonView; 3],
    pub is_muted: bool,
}

impl HeaderView {
    pub fn of(state: &State) -> Self {
        let player = state.player();
        let (name, details) = name_and_details(state);
        let has_long_name = name != modes::name(state.variant().mode());
        let has_owed_move = Screen::of(state) != Screen::Playing && duels::is_owed_elsewhere(state);
        let details = (!details.is_empty()).then_some(details);
        let details = dotted([details, has_owed_move.then(|| t!("duel.your_move"))]);
        Self {
            picker: ButtonView::opening(name, "open-modes", Dialog::Modes),
            details: if details.is_empty() { details } else { format!(" · {details}") },
            has_long_name,
            has_owed_move,
            players: (state.records().players().len() > 1).then(|| {
                let label = t!("players.current", name = &modes::player(state.records(), player));
                (ButtonView::opening(label, "switch-player", Dialog::Players), player.picture())
            }),
            dialogs: [
                ButtonView::opening(t!("scores.title"), "open-scores", Dialog::Scores),
                ButtonView::opening(t!("help.title"), "open-help", Dialog::Help),
                ButtonView::opening(t!("settings.title"), "open-settings", Dialog::Settings),
            ],
            is_muted: state.records().settings.muted,
        }
    }
}

/// What the header calls the game on the board, and the rest of its title, which may be empty.
fn name_and_details(state: &State) -> (String, String) {
    let variant = state.variant();
    let mode = modes::name(variant.mode());
    if state.board.drill().is_some() {
        return (t!("drill.name"), mode);
    }
    if variant.is_quick() || Task::of(variant).is_some() {
        return (modes::options(variant), mode);
    }
    if variant.mode() == Mode::Twist {
        return (modes::title(variant), String::new());
    }
    (mode, modes::options(variant))
}
