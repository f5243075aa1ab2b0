//! What the JSON forms of all stored values share.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// The version of a stored value's format, which is stored under `v`. The default is today's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version(#[serde(deserialize_with = "whole")] pub u32);

impl Version {
    /// The version of the JSON value `text`, whatever else it holds. `None` if it is not JSON, or has no `v`.
    pub fn of(text: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            v: Version,
        }
        serde_json::from_str::<Versioned>(text).ok().map(|value| value.v)
    }

    /// For a value that has no `v`, which no release wrote.
    pub fn missing() -> Self {
        Self(0)
    }
}

impl Default for Version {
    fn default() -> Self {
        Self(2)
    }
}

/// For `#[serde(deserialize_with)]`. It reads a whole number however an editor wrote it: `6`, `6.0` or `6E+0`.
pub fn whole<'de, D: Deserializer<'de>, T: TryFrom<u64>>(deserializer: D) -> Result<T, D::Error> {
    let number = f64::deserialize(deserializer)?;
    match T::try_from(number as u64) {
        Ok(whole) if number >= 0.0 && number.fract() == 0.0 => Ok(whole),
        _ => Err(D::Error::custom("not a whole number in range")),
    }
}

/// For `#[serde(skip_serializing_if)]`. Games are many, so their empty fields are left out to save room.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
