//! When a gamepad's button counts as pressed, and what each one means.

use super::board::{PlayEvent, Source, StartEvent};
use super::event::{Event, FocusMove};
use super::navigation::{Dialog, NavigationEvent};
use crate::game::{Place, Prompt, Stage, View};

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

/// The D-pad's direction for each corner of the board, in reading order, to show on the pad there.
pub const GAMEPAD_ARROWS: [&str; 4] = ["↓", "→", "↑", "←"];

/// The D-pad's four bits in a reading.
const D_PAD: u32 = 1 << UP | 1 << DOWN | 1 << LEFT | 1 << RIGHT;

/// Turns readings of a gamepad into presses and releases. A reading has a bit for each button that is down:
/// `0b101` means buttons 0 and 2.
pub struct GamepadButtons {
    /// The latest reading.
    down: u32,
    /// The D-pad gives one press each time it leaves the centre, however the thumb rolls afterwards.
    has_d_pad_pressed: bool,
}

impl GamepadButtons {
    /// Begins with the reading `down`. A button that is down in it counts only once it is pressed again.
    pub fn holding(down: u32) -> Self {
        Self { down, has_d_pad_pressed: down & D_PAD != 0 }
    }

    /// Takes the next reading, and returns an event for each button that has come up and then for each that has
    /// gone down. Without `has_focus` there are only releases, since presses are meant for another window.
    pub fn update(&mut self, down: u32, has_focus: bool) -> Vec<Event> {
        let released = self.down & !down;
        let mut pressed = down & !self.down & !D_PAD;
        self.down = down;

        // A diagonal has two directions down, and is no press.
        let directions = down & D_PAD;
        if directions == 0 {
            self.has_d_pad_pressed = false;
        } else if directions.count_ones() == 1 && !self.has_d_pad_pressed {
            self.has_d_pad_pressed = true;
            pressed |= directions;
        }

        let mut events = Vec::new();
        for button in buttons_in(released) {
            events.push(PlayEvent::Release(Source::GamepadButton(button)).into());
        }
        if has_focus {
            events.extend(buttons_in(pressed).map(Event::GamepadButton));
        }
        events
    }
}

/// The numbers of the buttons in a reading: 0 and 2 for `0b101`.
fn buttons_in(reading: u32) -> impl Iterator<Item = u32> {
    (0..u32::BITS).filter(move |button| reading & (1 << button) != 0)
}

/// Whether `button` does a job such as Enter, Escape or P does. The others press a pad, or move the focus as Tab
/// and the arrow keys do.
pub fn is_gamepad_shortcut(button: u32, is_dialog_open: bool) -> bool {
    match button {
        START | SELECT | RIGHT_TRIGGER => true,
        FACE_BOTTOM | FACE_RIGHT => is_dialog_open,
        _ => false,
    }
}

/// What `button` does to the keyboard's focus, or `None` if it leaves the focus alone.
pub(super) fn focus_move(button: u32, is_dialog_open: bool) -> Option<FocusMove> {
    match (button, is_dialog_open) {
        (LEFT_BUMPER, _) | (UP, true) => Some(FocusMove::Step(-1)),
        (RIGHT_BUMPER, _) | (DOWN, true) => Some(FocusMove::Step(1)),
        (LEFT, true) => Some(FocusMove::Adjust(-1)),
        (RIGHT, true) => Some(FocusMove::Adjust(1)),
        (RIGHT_TRIGGER, _) | (FACE_BOTTOM, true) => Some(FocusMove::Activate),
        _ => None,
    }
}

/// The event that `button` stands for while the board shows `view`, or `None` if it has no meaning there.
pub(super) fn event(button: u32, is_dialog_open: bool, view: &View) -> Option<Event> {
    if is_dialog_open {
        // Select does not close it, since a second press would quit the paused game underneath.
        return matches!(button, FACE_RIGHT | START).then_some(NavigationEvent::CloseDialog.into());
    }
    let press = |place| PlayEvent::PressPlace(place, Source::GamepadButton(button)).into();
    // Each face button has its pad's colour on an Xbox controller, and the D-pad has the same directions.
    Some(match (button, view.prompt) {
        (FACE_BOTTOM | DOWN, _) => press(Place::TopLeft),
        (FACE_RIGHT | RIGHT, _) => press(Place::TopRight),
        (FACE_TOP | UP, _) => press(Place::BottomLeft),
        (FACE_LEFT | LEFT, _) => press(Place::BottomRight),
        (START, Prompt::SwitchOn) => PlayEvent::TogglePower.into(),
        (START, Prompt::Start | Prompt::HandOver | Prompt::Paused(_) | Prompt::Finished(_)) => {
            StartEvent::Proceed.into()
        }
        (START, _) => PlayEvent::Pause.into(),
        (SELECT, _) if view.stage == Stage::Paused => PlayEvent::Quit.into(),
        (SELECT, _) if !view.stage.under_way() => NavigationEvent::OpenDialog(Dialog::Modes).into(),
        _ => return None,
    })
}
