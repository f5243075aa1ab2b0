//! What is holding the pads down, and when each was last let go.

use crate::game::{Millis, Moment, Pad};

const BOUNCE_WITHIN: Millis = Millis(100);

/// Whether a control that was `released` and then `pressed` again has bounced, as it does under an unsteady
/// hand. After a release at 1,000 ms, a press at 1,100 ms is a bounce and one at 1,101 ms is not.
pub fn is_bounce(released: Moment, pressed: Moment) -> bool {
    pressed - released <= BOUNCE_WITHIN
}

/// What is holding a pad down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A finger or the mouse, by `PointerEvent.pointerId`.
    Pointer(i32),
    /// By `KeyboardEvent.code`, such as "KeyQ".
    Key(String),
    /// By its number in the standard mapping.
    GamepadButton(u32),
    /// A bare click from a screen reader or a switch, which has no release of its own.
    Click,
}

#[derive(Default)]
pub(super) struct Fingers {
    /// Each source that is down now, with the pad that it is on.
    down: Vec<(Source, Pad)>,
    /// The source of the latest press that the game accepted. Only its release ends that press.
    pub holder: Option<Source>,
    /// When each pad was last let go, in the order of [`Pad::ALL`].
    released: [Option<Moment>; 4],
}

impl Fingers {
    /// Notes that `source` has come down on `pad`. Returns whether that press is a bounce.
    pub fn put_down(&mut self, source: &Source, pad: Pad, now: Moment) -> bool {
        self.down.retain(|(other, _)| other != source);
        self.down.push((source.clone(), pad));
        self.released[pad as usize].is_some_and(|released| is_bounce(released, now))
    }

    /// Notes that `source` has let go, or with `None` that every source has. Returns whether the holder was among
    /// them, in which case the game must be told of the release.
    pub fn lift(&mut self, source: Option<&Source>, now: Moment) -> bool {
        let is_lifted = |other: &Source| source.is_none_or(|source| source == other);
        for (_, pad) in self.down.extract_if(.., |(other, _)| is_lifted(other)) {
            self.released[pad as usize] = Some(now);
        }
        self.holder.take_if(|holder| is_lifted(holder)).is_some()
    }
}
