//! The settings that change a game's timing.

use super::time::Millis;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Patience {
    #[default]
    Normal,
    Tenfold,
    Endless,
}

impl Patience {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Tenfold, Self::Endless];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub patience: Patience,
    pub slow: bool,
    /// A screen reader names the sequence. That takes time, so limits are suspended, at no cost.
    pub spoken: bool,
}

impl Aids {
    /// Whether these aids keep a score from standing as a best.
    pub fn assist(self) -> bool {
        self.slow || self.patience != Patience::Normal
    }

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
