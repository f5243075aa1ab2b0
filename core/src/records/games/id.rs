//! The identity of a game or a player, which names its storage keys and keeps it from counting twice.

use std::fmt;

use serde::{Deserialize, Serialize};

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

/// Nine base-36 digits of the time it was made and five random ones, so ids sort oldest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id([u8; 14]);

impl Id {
    /// For a player who has yet to be stored.
    pub const NONE: Self = Self([b'0'; 14]);

    pub fn new(unix_millis: u64, random: u32) -> Self {
        let mut id = [0; 14];
        let (time, noise) = id.split_at_mut(9);
        for (digits, mut number) in [(time, unix_millis), (noise, random.into())] {
            for digit in digits.iter_mut().rev() {
                *digit = DIGITS[(number % 36) as usize];
                number /= 36;
            }
        }
        Self(id)
    }

    /// Another id of the same moment.
    pub(crate) fn next(self) -> Self {
        let (time, noise) = str::from_utf8(&self.0).unwrap_or_default().split_at(9);
        let number = |digits| u64::from_str_radix(digits, 36).unwrap_or_default();
        Self::new(number(time), number(noise) as u32 + 1)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let is_valid = text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase());
        text.as_bytes().try_into().ok().filter(|_| is_valid).map(Self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(str::from_utf8(&self.0).unwrap_or_default())
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("invalid id")
    }
}
