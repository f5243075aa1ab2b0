//! Why a file is not imported, and what can be wrong with one value in a file or in storage.

use serde_json::Error;

use crate::records::NAME_TOO_LONG;

/// Why a whole file is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    /// The browser could not read the file.
    Unreadable,
    Empty,
    /// It is binary, or UTF-16 with no byte-order mark.
    NotText,
    /// It is the file that Simon writes for spreadsheets.
    Csv,
    /// It is not an export of Simon's.
    Foreign,
    CutShort,
    /// A later release wrote it, or something in it.
    Newer,
    /// The JSON goes wrong at this place.
    Malformed {
        line: usize,
        column: usize,
    },
    /// Pasted text begins as an export does, but is no longer JSON. An app may have curled its quotes.
    ChangedOnItsWay,
    /// The file is JSON, but this item has this fault.
    BadItem(Item, Fault),
    TooManyPlayers,
}

/// A part of a file. Each number is a place in its list, and the first is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// The file as a whole, as when one of its lists is missing.
    File,
    Settings,
    Player(usize),
    Game(usize),
    PausedGame(usize),
    Duel(usize),
    Friends,
}

/// What is wrong with one value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A later release wrote it.
    Newer,
    /// The field of this name, such as `score`, is missing or holds something impossible.
    Field(String),
    /// No one field is to blame, as when a number stands where a game should.
    Unreadable,
    NameTooLong,
    TimeInSeconds,
    /// Its text is longer than the longest game's.
    TooLong,
    /// It holds more JSON values than this limit.
    TooManyValues(usize),
    /// An earlier item in its list has the same id.
    ListedTwice,
    /// Ann is merged into Bob, and Bob into Ann.
    MergeLoop,
}

impl Item {
    /// The refusal of a file in which this item has `fault`.
    pub(super) fn refusal(self, fault: Fault) -> ImportError {
        if fault == Fault::Newer { ImportError::Newer } else { ImportError::BadItem(self, fault) }
    }
}

impl Fault {
    /// The fault that caused the `error` that serde gave for the JSON `text`. Its own words are English, and are for
    /// programmers.
    pub(super) fn from_serde(error: &Error, text: &str) -> Self {
        let message = error.to_string();
        if message.starts_with(NAME_TOO_LONG) {
            return Self::NameTooLong;
        }
        let field = match message.strip_prefix("missing field `") {
            Some(rest) => rest.split('`').next(),
            None => key_before(text, error.line(), error.column()),
        };
        field.map_or(Self::Unreadable, |field| Self::Field(field.to_owned()))
    }
}

/// The last key before a place in JSON `text`. Serde stops at a bad value, so for `{"at":1,"score":"x"}` this
/// is `score`. `None` if there is no key of the kind that Simon writes.
fn key_before(text: &str, line: usize, column: usize) -> Option<&str> {
    const LONGEST_KEY: usize = 20;
    let line_start: usize = text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
    let before = &text[..text.floor_char_boundary(line_start + column)];
    let (up_to_key, _) = before.rsplit_once("\":")?;
    let (_, key) = up_to_key.rsplit_once('"')?;
    let is_plain = key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    (is_plain && key.len() <= LONGEST_KEY).then_some(key)
}

/// Blames the field of this name, unless it `is_valid`.
pub(super) fn require(field: &str, is_valid: bool) -> Result<(), Fault> {
    if is_valid { Ok(()) } else { Err(Fault::Field(field.to_owned())) }
}
