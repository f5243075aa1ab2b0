//! The settings that change a game's timing.

use serde::{Deserialize, Serialize};

use super::time::Millis;

/// How long the time limits are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Patience {
    #[default]
    Normal,
    Tenfold,
    Endless,
}

impl Patience {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Tenfold, Self::Endless];

    pub fn key(self) -> &'static str {
        ["normal", "tenfold", "endless"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    pub patience: Patience,
    pub slow: bool,
    /// A screen reader names the sequence. That takes time, so limits are suspended. It is not an assist.
    pub spoken: bool,
}

impl Aids {
    pub(super) fn limit(self, usual: Millis) -> Option<Millis> {
        match self.patience {
            _ if self.spoken => None,
            Patience::Normal => Some(usual),
            Patience::Tenfold => Some(usual * 10),
            Patience::Endless => None,
        }
    }

    pub(super) fn pace(self, usual: Millis) -> Millis {
        if self.slow { Millis(usual.0 * 3 / 2) } else { usual }
    }
}
