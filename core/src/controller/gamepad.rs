//! When a gamepad's button counts as pressed, and what each one means.

use super::event::{Dialog, Event, FocusMove, Source};
use super::state::State;
use crate::game::{Place, Prompt, Stage};

// The buttons of the standard mapping.
const FACE_BOTTOM: u32 = 0;
const FACE_RIGHT: u32 = 1;
const FACE_LEFT: u32 = 2;
const FACE_TOP: u32 = 3;
const LEFT_BUMPER: u32 = 4;
const RIGHT_BUMPER: u32 = 5;
const RIGHT_TRIGGER: u32 = 7;
const SELECT: u32 = 8;
const START: u32 = 9;
const UP: u32 = 12;
const DOWN: u32 = 13;
const LEFT: u32 = 14;
const RIGHT: u32 = 15;

/// The D-pad's direction for each place, to show on its pad.
pub const GAMEPAD_ARROWS: [&str; 4] = ["↓", "→", "↑", "←"];

const D_PAD: u32 = 1 << UP | 1 << DOWN | 1 << LEFT | 1 << RIGHT;

/// Turns readings of a gamepad into presses and releases. A reading has a bit for each button that is down.
pub struct GamepadButtons {
    down: u32,
    /// The D-pad gives one press each time it leaves the centre, however the thumb rolls afterwards.
    has_d_pad_pressed: bool,
}

impl GamepadButtons {
    /// A button that is down at first counts only once it is pressed again.
    pub fn holding(down: u32) -> Self {
        Self { down, has_d_pad_pressed: down & D_PAD != 0 }
    }

    /// While another window has the focus, presses are meant for that window.
    pub fn update(&mut self, down: u32, has_focus: bool) -> Vec<Event> {
        let (mut pressed, released) = (down & !self.down & !D_PAD, self.down & !down);
        self.down = down;
        match (down & D_PAD).count_ones() {
            0 => self.has_d_pad_pressed = false,
            1 if !self.has_d_pad_pressed => {
                self.has_d_pad_pressed = true;
                pressed |= down & D_PAD;
            }
            _ => {}
        }

        let each = |bits: u32| (0..u32::BITS).filter(move |button| bits >> button & 1 == 1);
        let releases = each(released).map(|button| Event::Release(Source::GamepadButton(button)));
        releases.chain(each(pressed).filter(|_| has_focus).map(Event::GamepadButton)).collect()
    }
}

pub(crate) fn focus_move(button: u32, is_dialog_open: bool) -> Option<FocusMove> {
    match (button, is_dialog_open) {
        (LEFT_BUMPER, _) | (UP, true) => Some(FocusMove::Step(-1)),
        (RIGHT_BUMPER, _) | (DOWN, true) => Some(FocusMove::Step(1)),
        (LEFT, true) => Some(FocusMove::Adjust(-1)),
        (RIGHT, true) => Some(FocusMove::Adjust(1)),
        (RIGHT_TRIGGER, _) | (FACE_BOTTOM, true) => Some(FocusMove::Activate),
        _ => None,
    }
}

pub(crate) fn event(button: u32, state: &State) -> Option<Event> {
    if state.dialog().is_some() {
        // Select does not close it, since a second press would quit the paused game underneath.
        return matches!(button, FACE_RIGHT | START).then_some(Event::CloseDialog);
    }
    let view = state.view();
    let press = |place| Event::PressPlace(place, Source::GamepadButton(button));
    // Each face button has its pad's colour on an Xbox controller, and the D-pad has the same directions.
    Some(match (button, view.prompt) {
        (FACE_BOTTOM | DOWN, _) => press(Place::TopLeft),
        (FACE_RIGHT | RIGHT, _) => press(Place::TopRight),
        (FACE_TOP | UP, _) => press(Place::BottomLeft),
        (FACE_LEFT | LEFT, _) => press(Place::BottomRight),
        (START, Prompt::SwitchOn) => Event::TogglePower,
        (START, Prompt::Start | Prompt::HandOver | Prompt::Paused(_) | Prompt::Finished(_)) => Event::Proceed,
        (START, _) => Event::Pause,
        (SELECT, _) if view.stage == Stage::Paused => Event::Quit,
        (SELECT, _) if !view.stage.under_way() => Event::OpenDialog(Dialog::Modes),
        _ => return None,
    })
}
