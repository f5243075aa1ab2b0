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
    /// Lights last half as long again, and are as much further apart.
    pub slow: bool,
    /// A screen reader names the sequence. That takes time, so limits are suspended. It is not an assist.
    pub spoken: bool,
}

impl Aids {
    /// What a time limit of `usual` becomes with these aids. `None` if they lift it.
    pub(super) fn limit(self, usual: Millis) -> Option<Millis> {
        if self.spoken {
            return None;
        }
        match self.patience {
            Patience::Normal => Some(usual),
            Patience::Tenfold => Some(usual * 10),
            Patience::Endless => None,
        }
    }

    /// What a light's `usual` length or interval becomes with these aids: when slow, 400 ms becomes 600.
    pub(super) fn pace(self, usual: Millis) -> Millis {
        if self.slow { Millis(usual.0 * 3 / 2) } else { usual }
    }
}
