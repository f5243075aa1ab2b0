//! What concerns the page as a whole: its title, its look, its keys and the open dialog.

use super::controls::ButtonView;
use super::screen::Screen;
use super::{duel_link, picker, result, settings, share};
use crate::controller::{Dialog, State};
use crate::game::Mode;
use crate::records::Skin;
use crate::text::{modes, t};

/// A result offers the spoken colours until the player has finished this many games.
const GAMES_OF_A_NEWCOMER: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct AppView {
    pub title: String,
    pub skin: Skin,
    /// The tag of the language that was chosen in Settings.
    pub language: Option<String>,
    /// A `KeyboardEvent.code` for each place.
    pub keys: [String; 4],
    pub keys_on: bool,
    /// Something on the screen will change at midnight.
    pub shows_date: bool,
    pub dialog: Option<Dialog>,
    pub dialog_title: String,
    /// Says that storage refused a change that was made in the dialog.
    pub dialog_problem: Option<String>,
    /// Tells a blind player of the setting that they need, and switches it on.
    pub speech_offer: Option<ButtonView>,
    /// For the live region: the result that is up, or the button to press in place of START.
    pub announcement: Option<String>,
}

impl AppView {
    pub fn of(state: &State) -> Self {
        let settings = &state.records().settings;
        let screen = Screen::of(state);
        let mode = state.variant().mode();
        let is_newcomer = state.cache.finished_games < GAMES_OF_A_NEWCOMER;
        let offers_speech = screen == Screen::Intro || screen == Screen::Result && is_newcomer;
        Self {
            title: match screen {
                Screen::Paused => t!("title.paused", mode = modes::name(mode)),
                _ => t!("title.mode", mode = modes::name(mode)),
            },
            skin: settings.skin,
            language: settings.language.clone(),
            keys: settings.keys.clone(),
            keys_on: settings.keys_on,
            shows_date: !screen.is_under_way() && (mode == Mode::Daily || state.cache.dailies.streak > 0),
            dialog: state.dialog(),
            dialog_title: state.dialog().map(|dialog| dialog_title(state, dialog)).unwrap_or_default(),
            dialog_problem: state.context.refusal.map(|_| t!("dialog.not_saved")),
            speech_offer: (offers_speech && !state.player().aids.spoken).then(|| {
                let label = t!("intro.speech", setting = t!("settings.spoken"));
                ButtonView::new(
                    label,
                    "speech-offer",
                    settings::change_aids(state, |aids| aids.spoken = true),
                )
            }),
            announcement: match state.result() {
                Some(result) => Some(result::words::announcement(state, result)),
                None => duel_link::claim_reminder(state),
            },
        }
    }
}

fn dialog_title(state: &State, dialog: Dialog) -> String {
    match dialog {
        Dialog::Modes => picker::title(state),
        Dialog::Scores => t!("scores.title"),
        Dialog::Help => t!("help.title"),
        Dialog::Settings => t!("settings.title"),
        Dialog::Players => t!("players.title"),
        Dialog::Share(_) | Dialog::ShareResult | Dialog::ShareDuel(_) => share::title(state),
        Dialog::Duels => t!("duel.title"),
        Dialog::PlayedBefore => t!("transfer.played_before"),
        Dialog::More => t!("result.more"),
    }
}
