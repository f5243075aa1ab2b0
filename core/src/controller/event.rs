//! What the controller is told, and what it asks for in return.

use chrono::NaiveDate;

use crate::game::{Moment, Pad, Variant};
use crate::records::{Id, ImportError, Imported, Key, Name, Player, PlayerId, Settings};

/// The state of the world when an event happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// On the page's clock, which setting the device's clock does not move.
    pub moment: Moment,
    pub unix_millis: u64,
    /// The player's own date.
    pub today: NaiveDate,
    pub audio: Audio,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audio {
    /// The browser has no Web Audio.
    Missing,
    /// It has yet to start, or has been interrupted.
    Stopped,
    Running,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Only time has passed.
    Tick,
    /// The answer to [`Command::SaveAfterRender`].
    Save,

    Press(Pad, Source),
    /// With `None`, whatever is holding a pad lets go.
    Release(Option<Source>),
    Start,
    /// START was pressed at this moment, before the app had loaded.
    StartedEarly(Moment),
    /// Starts the challenge on offer, switching Encore on first if need be.
    Accept,
    /// Enter or Space: start, resume or be ready, whichever the board is waiting for.
    Proceed,
    Pause,
    Resume,
    Quit,
    /// The next player in Party has the device.
    Ready,
    TogglePower,
    ToggleStrict,
    Recall(Recall),

    /// Starts a new sequence in the result's mode.
    PlayAgain,
    /// Starts the result's sequence again.
    Retry,
    /// Starts Practice on the sequence that was missed.
    Practise,
    /// Starts the game to send back in a duel.
    Rematch,
    /// Replays a stored game, or with `None` the result on the board.
    Watch(Option<Id>),

    /// A mode was picked, which is a step that Back undoes.
    Choose(Variant),
    /// A switch on the machine was moved to another variant of its mode.
    MoveSwitch(Variant),
    OpenDialog(Dialog),
    CloseDialog,
    /// A link was followed, or Back or Forward pressed. Holds the new fragment.
    AddressChanged(String),
    /// Another tab changed this key, or with `None` any number of them.
    StorageChanged(Option<Key>),
    DismissNotices,

    ChangeSettings(Box<Settings>),
    AddPlayer(Name),
    ChangePlayer(Player),
    SwitchPlayer(PlayerId),
    RemovePlayer(PlayerId),
    /// Names the current player, and puts that name to a finished game.
    Sign(Id, Name),
    Import(Vec<u8>),
    Erase,
}

/// What is holding a pad down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Pointer(i32),
    /// By `KeyboardEvent.code`.
    Key(String),
    GamepadButton(u32),
    /// A bare click from a screen reader or a switch, which has no release of its own.
    Click,
}

/// The 1978 toy's two buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    Last,
    Longest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Modes,
    Scores,
    Help,
    Settings,
    Players,
    /// Of a stored game, or with `None` of the result on the board.
    Share(Option<Id>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Add a step to the browser's history, with this fragment.
    PushAddress(String),
    ReplaceAddress(String),
    /// Add a step at the same address, so that Back closes the dialog.
    PushDialogStep,
    /// Take that step back.
    PopDialogStep,
    /// Send [`Event::Save`] once the page shows this change, so that a light does not wait for storage.
    SaveAfterRender,
    ReportImport(Result<Imported, ImportError>),
}
