//! A game's identity, which names its storage keys and keeps it from counting twice.

use super::json::json_text;

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

/// Nine base-36 digits of the starting time and five random ones, so ids sort oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId([u8; 14]);

impl GameId {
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

    pub fn parse(text: &str) -> Option<Self> {
        let sound = text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_lowercase());
        text.as_bytes().try_into().ok().filter(|_| sound).map(Self)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

json_text!(GameId, |id| id.as_str().into(), GameId::parse);
