//! The identity of a game, a duel or a player. Names are only labels.

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

/// Nine base-36 digits of the time it was made and five random ones, so ids sort oldest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id(pub(super) [u8; 14]);

/// The default stands for a player who is not known yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub Id);

impl Id {
    pub fn new(unix_millis: u64, random: u32) -> Self {
        let mut id = [0; 14];
        write_digits(&mut id[..9], unix_millis);
        write_digits(&mut id[9..], random.into());
        Self(id)
    }

    /// An id for something that came without one. The same `text` always gives the same id.
    pub fn derived_from(text: &str) -> Self {
        let mut id = [b'z'; 14];
        write_digits(&mut id[2..], hash(text));
        Self(id)
    }

    /// Whether [`Self::derived_from`] made it. Such an id begins with `zz`, which no time gives.
    pub fn is_derived(self) -> bool {
        self.0.starts_with(b"zz")
    }

    /// `None` unless `text` is 14 digits and lower-case letters.
    pub fn parse(text: &str) -> Option<Self> {
        let is_valid = text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase());
        text.as_bytes().try_into().ok().filter(|_| is_valid).map(Self)
    }
}

/// FNV-1a, which gives the same number in every browser and release.
pub(crate) fn hash(text: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

/// Fills `digits` with the end of `number` in base 36, with zeros in front: 37 in three digits is `011`.
fn write_digits(digits: &mut [u8], mut number: u64) {
    for digit in digits.iter_mut().rev() {
        *digit = DIGITS[(number % 36) as usize];
        number /= 36;
    }
}

impl Default for Id {
    fn default() -> Self {
        Self::new(0, 0)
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
