//! A player's name.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

pub const MAX_NAME_CHARS: usize = 40;

/// It has no control characters and no outer spaces, whether it was typed, linked or imported. It is
/// empty if the player gave none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// Drops whatever lies past the limit.
    pub fn new(text: &str) -> Self {
        let name: String = visible(text).take(MAX_NAME_CHARS).collect();
        Self(name.trim().to_owned())
    }

    pub fn fits(text: &str) -> bool {
        visible(text).nth(MAX_NAME_CHARS).is_none()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether both are given, and the same but for letter case.
    pub fn matches(&self, other: &Self) -> bool {
        !self.is_empty() && self.to_lowercase() == other.to_lowercase()
    }
}

/// A tab or a line break becomes a space. Other control characters are left out, and so are those that
/// set the direction of text.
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
        if Self::fits(&text) { Ok(Self::new(&text)) } else { Err("name too long") }
    }
}
