//! The buttons below the board. Each screen's file chooses its own.

use super::controls::ButtonView;
use super::daily::DailyButton;
use super::duels::DuelsButton;
use super::screen::Screen;
use super::{duel_link, pause, result, transfer};
use crate::controller::{PlayEvent, State};
use crate::text::t;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ActionsView {
    /// Resume or Ready, which takes the focus as it appears.
    pub proceed: Option<ButtonView>,
    pub buttons: Vec<ButtonView>,
    /// The buttons are a result's: a primary one, over a quiet row of words.
    pub is_result: bool,
    /// Rises each time START is pressed where only the first button can start, which should then catch the eye.
    pub refused_starts: u32,
    pub daily: Option<DailyButton>,
    pub duels: Option<DuelsButton>,
    /// The fragment of a link that may belong in another browser, for a button that copies it.
    pub link_to_copy: Option<String>,
    pub quit: Option<ButtonView>,
}

impl ActionsView {
    pub fn of(state: &State) -> Self {
        let none = Self::default();
        match Screen::of(state) {
            Screen::Intro => Self {
                buttons: intro_buttons(state),
                refused_starts: state.board.refused_starts,
                link_to_copy: link_to_copy(state),
                daily: DailyButton::of(state),
                duels: DuelsButton::of(state, duel_link::button(state).is_some_and(|it| it.is_primary)),
                ..none
            },
            Screen::Playing => none,
            Screen::HandOver => {
                Self { proceed: Some(ButtonView::new(t!("party.ready"), "ready", PlayEvent::Ready)), ..none }
            }
            Screen::Paused => Self {
                proceed: Some(ButtonView::new(t!("pause.resume"), "resume", PlayEvent::Resume)),
                buttons: pause::back_button(state).into_iter().collect(),
                quit: Some(pause::quit_button(state)),
                ..none
            },
            Screen::Result => Self { buttons: result::buttons::shown(state), is_result: true, ..none },
        }
    }
}

/// Simon cannot know that a link has opened in the wrong browser, so it offers to copy any that may have.
fn link_to_copy(state: &State) -> Option<String> {
    let is_friends_daily = state.board.sender.is_some();
    (is_friends_daily || duel_link::may_be_in_wrong_browser(state)).then(|| state.board.link().to_send())
}

fn intro_buttons(state: &State) -> Vec<ButtonView> {
    if state.cache.link_meaning.is_some() || state.offers_replay() {
        return duel_link::button(state).into_iter().collect();
    }
    let played_before =
        (state.data.is_installed && state.records().is_unused()).then(transfer::played_before);
    state.cache.next_task.map(result::buttons::next).into_iter().chain(played_before).collect()
}
