//! Reads a whole number however an editor wrote it: `6`, `6.0` or `6E+0`.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// For `#[serde(deserialize_with)]`.
pub fn whole<'de, D: Deserializer<'de>, T: TryFrom<u64>>(deserializer: D) -> Result<T, D::Error> {
    let number = f64::deserialize(deserializer)?;
    let is_whole = number >= 0.0 && number.fract() == 0.0;
    T::try_from(number as u64).ok().filter(|_| is_whole).ok_or_else(|| D::Error::custom("not a whole number"))
}
