//! What the controller is told, and what it asks for in return.

use super::board::{OpenEvent, PlayEvent, StartEvent};
use super::data::DataEvent;
use super::duels::DuelEvent;
use super::navigation::{HistoryChange, NavigationEvent};
use super::notices::NoticeEvent;
use super::picker::PickerEvent;
use super::players::PlayerEvent;

/// Each part's events are defined beside the code that handles them.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Only time has passed.
    Tick,
    /// The answer to [`Command::SaveAfterRender`].
    Save,
    /// A button of the standard mapping went down. It stands for another event, or moves the focus.
    GamepadButton(u32),
    Play(PlayEvent),
    Start(StartEvent),
    Open(OpenEvent),
    Picker(PickerEvent),
    Duel(DuelEvent),
    Player(PlayerEvent),
    Data(DataEvent),
    Navigation(NavigationEvent),
    Notice(NoticeEvent),
}

impl Event {
    /// Whether it is one of the many that light or darken a pad, and must not wait for anything slow.
    pub fn changes_lights(&self) -> bool {
        use PlayEvent::{PagePainted, Press, PressPlace, Release, ReleaseAll};
        matches!(
            self,
            Self::Tick | Self::Play(Press(..) | PressPlace(..) | Release(_) | ReleaseAll | PagePainted)
        )
    }

    /// Whether the player is choosing what to put on the board, which the browser's Back should undo.
    pub(super) fn chooses_a_game(&self) -> bool {
        matches!(
            self,
            Self::Open(OpenEvent::Mode(_) | OpenEvent::Task { .. } | OpenEvent::Duel(_))
                | Self::Data(DataEvent::Paste(_))
        )
    }

    /// Whether it does something in the current player's name, and so has to wait until it is known who that is.
    pub(super) fn needs_player(&self) -> bool {
        use PlayEvent::{Quit, Resume, TogglePause, TogglePower, ToggleStrict};
        match self {
            Self::Start(_) | Self::Open(_) | Self::Duel(_) => true,
            Self::Play(event) => matches!(event, Resume | TogglePause | Quit | TogglePower | ToggleStrict),
            Self::Player(event) => !matches!(event, PlayerEvent::Add(_) | PlayerEvent::Switch(_)),
            _ => false,
        }
    }
}

/// Lets a caller write `send(PlayEvent::Pause)` for `send(Event::Play(PlayEvent::Pause))`.
macro_rules! from_part {
    ($($variant:ident($part:ty)),*) => {$(
        impl From<$part> for Event {
            fn from(event: $part) -> Self {
                Self::$variant(event)
            }
        }
    )*};
}

from_part!(
    Play(PlayEvent),
    Start(StartEvent),
    Open(OpenEvent),
    Picker(PickerEvent),
    Duel(DuelEvent),
    Player(PlayerEvent),
    Data(DataEvent),
    Navigation(NavigationEvent),
    Notice(NoticeEvent)
);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Navigate(HistoryChange),
    MoveFocus(FocusMove),
    /// Send [`Event::Save`] once the page shows this change, so that a light does not wait for storage.
    SaveAfterRender,
    /// Ask the browser never to clear the site's storage by itself.
    RequestPersistence,
}

/// What a gamepad does in place of Tab, the arrow keys and Enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FocusMove {
    /// To the next control, or with `-1` to the previous.
    Step(i32),
    /// Changes a slider, a number or a menu by one step. On any other control it is a `Step`.
    Adjust(i32),
    Activate,
}
