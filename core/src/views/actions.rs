//! The buttons below the board. Each screen's file chooses its own.

use super::controls::ButtonView;
use super::daily::StreakView;
use super::duels::DuelsButton;
use super::screen::Screen;
use super::{daily, duels, pause, result};
use crate::controller::{Event, State};
use crate::text::t;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ActionsView {
    /// Resume or Ready, which takes the focus as it appears.
    pub proceed: Option<ButtonView>,
    pub buttons: Vec<ButtonView>,
    /// The buttons are a result's: a primary one, over a quiet row of words.
    pub is_result: bool,
    pub daily: Option<(ButtonView, StreakView)>,
    pub duels: Option<DuelsButton>,
    pub quit: Option<ButtonView>,
}

impl ActionsView {
    pub fn of(state: &State) -> Self {
        let none = Self::default();
        match Screen::of(state) {
            Screen::Intro => Self {
                buttons: duels::main_button(state).into_iter().collect(),
                daily: daily::button(state),
                duels: DuelsButton::of(state),
                ..none
            },
            Screen::Playing => none,
            Screen::HandOver => {
                Self { proceed: Some(ButtonView::new(t!("party.ready"), "ready", Event::Ready)), ..none }
            }
            Screen::Paused => Self {
                proceed: Some(ButtonView::new(t!("pause.resume"), "resume", Event::Resume)),
                buttons: pause::back_button(state).into_iter().collect(),
                quit: Some(pause::quit_button(state)),
                ..none
            },
            Screen::Result => Self { buttons: result::buttons::shown(state), is_result: true, ..none },
        }
    }
}
