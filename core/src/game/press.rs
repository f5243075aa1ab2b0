//! How long a pressed pad stays lit.

use super::pad::Pad;
use super::time::{Millis, Moment};

/// The quickest tap lights its pad for this long.
const SHORTEST: Millis = Millis(400);
/// A pad that is held for longer counts as let go.
pub const LONGEST_PRESS: Millis = Millis(3_000);

/// The latest press. The next one replaces it, so one pad sounds at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub pad: Pad,
    /// Counts the presses since the board was last dark, which tells two on one pad apart.
    pub number: u32,
    since: Moment,
    released: Option<Moment>,
}

impl Press {
    /// A press of `pad` at `now`, which replaces the `previous` one if that is still lit.
    pub(super) fn after(previous: Option<Self>, pad: Pad, now: Moment) -> Self {
        Self { pad, number: previous.map_or(0, |press| press.number + 1), since: now, released: None }
    }

    /// Lets go of the pad. Returns whether it was still held.
    pub(super) fn release(&mut self, now: Moment) -> bool {
        let held = self.released.is_none();
        self.released.get_or_insert(now);
        held
    }

    /// When the pad was let go, or else when the hold will end by itself.
    pub(super) fn held_until(&self) -> Moment {
        self.released.unwrap_or(self.since + LONGEST_PRESS)
    }

    pub(super) fn lit_until(&self) -> Moment {
        self.held_until().max(self.since + SHORTEST)
    }
}
