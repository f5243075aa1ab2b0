//! What the controller is told, and what it asks for in return.

use chrono::NaiveDate;

use crate::game::{Moment, Pad, Place, Variant};
use crate::records::{Id, ImportError, Key, Name, Player, PlayerId, Settings};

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
    /// Presses whichever pad is in this place.
    PressPlace(Place, Source),
    Release(Source),
    /// The window has lost the focus, so no release will follow a press.
    ReleaseAll,
    /// A button of the standard mapping went down.
    GamepadButton(u32),
    Start,
    /// START was pressed at this moment, before the app had loaded.
    StartedEarly(Moment),
    /// Starts the game that is due in the duel on the board, switching Encore on first if need be.
    Accept,
    /// Enter or Space: start, resume or be ready, whichever the board is waiting for.
    Proceed,
    Pause,
    Resume,
    TogglePause,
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
    /// Starts the step after a Practice task that was won.
    NextTask,
    /// Starts the game to send back in a duel.
    Rematch,
    /// Puts a duel on the board. This and the next two name it by its `uid`.
    OpenDuel(Id),
    /// A duel's link has been handed to another app, or copied.
    Sent(Id),
    RemoveDuel(Id),
    /// Replays a stored game.
    Watch(Id),
    WatchResult,
    /// A mode was picked, which is a step that Back undoes.
    Choose(Variant),
    /// A switch was moved to another variant of its mode.
    MoveSwitch(Variant),
    OpenDialog(Dialog),
    CloseDialog,
    /// A link was followed, or Back or Forward pressed. Holds the new fragment.
    AddressChanged(String),
    /// Another tab changed these keys.
    StorageChanged(Vec<Key>),
    /// Any number of keys may have changed.
    ReloadStorage,
    /// With the language's own name for itself.
    LanguageFailed(&'static str),
    LanguageArrived,
    DismissNotices,

    ChangeSettings(Box<Settings>),
    /// With the name as it was typed.
    AddPlayer(String),
    /// Sent for each letter of the current player's new name.
    RenamePlayer(Name),
    ChangePlayer(Player),
    SwitchPlayer(PlayerId),
    /// Gives the current player's games to this one.
    MergeInto(PlayerId),
    RemovePlayer(PlayerId),
    /// Names the current player, and puts that name to a finished game.
    Sign(Id, Name),
    /// The browser is reading a file, and one of the next two events follows.
    ImportBegan,
    Import(String),
    ImportFailed(ImportError),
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
    /// Shares a stored game.
    Share(Id),
    ShareResult,
    /// Shares the latest link of the duel with this `uid`.
    ShareDuel(Id),
    Duels,
    /// The result's remaining actions.
    More,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Navigate(HistoryChange),
    MoveFocus(FocusMove),
    /// Send [`Event::Save`] once the page shows this change, so that a light does not wait for storage.
    SaveAfterRender,
    /// Ask the browser never to clear the site's storage by itself.
    RequestPersistence,
}

/// A change to the browser's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HistoryChange {
    /// Add a step with this fragment.
    Push(String),
    Replace(String),
    /// Add a step at the same address, so that Back closes the dialog.
    PushDialogStep,
    /// Take that step back.
    PopDialogStep,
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
