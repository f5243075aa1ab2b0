//! A name as somebody typed it. It is a label, and never decides who they are.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

pub const MAX_NAME_CHARS: usize = 40;
/// The error for a longer name in JSON. `storage` looks for it in serde's message, to tell the player the limit.
pub(crate) const NAME_TOO_LONG: &str = "name too long";

/// It has no control characters and no outer spaces, whether it was typed, linked or imported. It is
/// empty if the player gave none, or one that shows nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// Tidies `text` into a name, and drops whatever lies past the limit.
    pub fn new(text: &str) -> Self {
        let name: String = visible(text).take(MAX_NAME_CHARS).collect();
        let is_blank = name.chars().all(|letter| letter.is_whitespace() || is_invisible(letter));
        if is_blank { Self::default() } else { Self(name.trim().to_owned()) }
    }

    /// Whether `text` is short enough to become a name with nothing cut off.
    pub fn fits(text: &str) -> bool {
        visible(text).nth(MAX_NAME_CHARS).is_none()
    }
}

/// Joiners, fillers and marks that draw nothing. They stay in a name, since scripts and emoji need them.
fn is_invisible(letter: char) -> bool {
    matches!(
        u32::from(letter),
        0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f | 0x2060..=0x206f
            | 0x2800 | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff
    )
}

/// The characters of `text` that a name keeps. A tab or a line break becomes a space. Other control
/// characters are left out, and so are those that set the direction of text.
fn visible(text: &str) -> impl Iterator<Item = char> {
    let sets_direction = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = text.trim().chars().map(|letter| if letter.is_ascii_whitespace() { ' ' } else { letter });
    spaced.filter(move |&letter| !letter.is_control() && !sets_direction(letter))
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if Self::fits(&text) { Ok(Self::new(&text)) } else { Err(NAME_TOO_LONG) }
    }
}
