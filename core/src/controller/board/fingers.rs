//! What is holding the pads down, and when each was last let go.

use crate::game::{Millis, Moment, Pad};

/// A press that comes this soon after its pad's release is taken for a bounce.
const BOUNCE: Millis = Millis(100);

/// What is holding a pad down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Pointer(i32),
    /// By `KeyboardEvent.code`.
    Key(String),
    GamepadButton(u32),
    /// A bare click from a screen reader or a switch, which has no release of its own.
    Click,
}

#[derive(Default)]
pub(super) struct Fingers {
    down: Vec<(Source, Pad)>,
    /// Whatever made the latest press that counted, which alone can release it.
    pub holder: Option<Source>,
    /// In the order of [`Pad::ALL`].
    released: [Option<Moment>; 4],
}

impl Fingers {
    /// Returns whether the press is a bounce.
    pub fn put_down(&mut self, source: &Source, pad: Pad, now: Moment) -> bool {
        self.down.retain(|(other, _)| other != source);
        self.down.push((source.clone(), pad));
        self.released[pad as usize].is_some_and(|released| now - released <= BOUNCE)
    }

    /// Lifts `source`, or with `None` everything. Returns whether that ends the press that counted.
    pub fn lift(&mut self, source: Option<&Source>, now: Moment) -> bool {
        let is_lifted = |other: &Source| source.is_none_or(|source| source == other);
        for (_, pad) in self.down.extract_if(.., |(other, _)| is_lifted(other)) {
            self.released[pad as usize] = Some(now);
        }
        self.holder.take_if(|holder| is_lifted(holder)).is_some()
    }
}
