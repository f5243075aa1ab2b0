//! A player's name.

use std::ops::Deref;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

pub const MAX_NAME_CHARS: usize = 40;
/// The word for "Player" in each language's "Player 1". Stored names hold them, so none may be removed.
const PLACEHOLDERS: [&str; 8] =
    ["Player", "Person", "Jugador", "Joueur", "Jogador", "プレイヤー", "玩家", "اللاعب"];

static FOLD_CASE: OnceLock<fn(&str) -> String> = OnceLock::new();

/// It has no control characters and no outer spaces, whether it was typed, linked or imported. It is
/// empty if the player gave none, or one that shows nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub(crate) const TOO_LONG: &str = "name too long";

    /// Supplies [`Self::matches`] with a function that puts text in lower case and in one Unicode form.
    /// The tables for that are large, and the browser has them.
    pub fn use_case_folding(fold_case: fn(&str) -> String) {
        FOLD_CASE.get_or_init(|| fold_case);
    }

    /// Drops whatever lies past the limit.
    pub fn new(text: &str) -> Self {
        let name: String = visible(text).take(MAX_NAME_CHARS).collect();
        let is_blank = name.chars().all(|letter| letter.is_whitespace() || is_invisible(letter));
        if is_blank { Self::default() } else { Self(name.trim().to_owned()) }
    }

    pub fn fits(text: &str) -> bool {
        visible(text).nth(MAX_NAME_CHARS).is_none()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether both are given, and the same but for letter case, Unicode form and invisible characters.
    pub fn matches(&self, other: &Self) -> bool {
        !self.is_empty() && self.folded() == other.folded()
    }

    /// Whether both are given, and are those of two people.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        !self.is_empty() && !other.is_empty() && !self.matches(other)
    }

    /// The name to put in a link. "Player 1" would tell a friend nothing, and might be their own.
    pub fn for_friends(&self) -> Self {
        if self.is_placeholder() { Self::default() } else { self.clone() }
    }

    /// Whether a person chose it. The app makes up names such as "Player 1" and "Sam (2)".
    pub(crate) fn is_typed(&self) -> bool {
        !self.is_placeholder() && self.without_number() == self.0
    }

    /// Whether it is empty, or "Player 1" or the like in any language.
    pub(crate) fn is_placeholder(&self) -> bool {
        let word = self.trim_end_matches(char::is_numeric);
        self.is_empty() || word != self.0 && PLACEHOLDERS.contains(&word.trim_end())
    }

    /// Such as "Sam (2)". A long name is shortened to make room for the number.
    pub(super) fn with_number(&self, number: usize) -> Self {
        let ending = format!(" ({number})");
        let start: String = self.without_number().chars().take(MAX_NAME_CHARS - ending.len()).collect();
        Self(start + &ending)
    }

    fn without_number(&self) -> &str {
        let parts = self.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
        parts.filter(|(_, number)| number.parse::<u8>().is_ok()).map_or(self, |(name, _)| name)
    }

    fn folded(&self) -> String {
        let shown = self.replace(is_invisible, "").trim().to_ascii_lowercase();
        match FOLD_CASE.get() {
            Some(fold_case) if !shown.is_ascii() => fold_case(&shown),
            _ => shown,
        }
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
        if Self::fits(&text) { Ok(Self::new(&text)) } else { Err(Self::TOO_LONG) }
    }
}
