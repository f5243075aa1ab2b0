//! The sounds round a game: the countdown's ticks, and the chimes for a highlight and a celebration.
//!
//! They are bells on the pads' own notes, two octaves up, and each has died away before the next light comes.

use super::cue::{Cue, CueList, Tone};
use super::pad::PadSet;
use super::time::{Millis, Moment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chime {
    /// With the number on the countdown, so that each differs from the one before.
    Tick(i64),
    /// The player has reached a level, or passed their best or a rival.
    Highlight,
    /// A result that is a win or a new best.
    Celebration,
}

impl Chime {
    /// The chime's notes, beginning at `start`. `scale` is five rising pitches, from [`super::Rules::scale`].
    pub fn cues(self, scale: [f32; 5], start: Moment) -> CueList {
        let level = match self {
            Self::Tick(_) => 0.35,
            Self::Highlight => 0.45,
            Self::Celebration => 0.4,
        };
        // Each note is a step of the scale, then a delay and a length in milliseconds.
        let notes: &[(usize, i64, i64)] = match self {
            Self::Tick(_) => &[(2, 0, 70)],
            Self::Highlight => &[(1, 100, 300), (2, 180, 300), (3, 260, 300), (4, 340, 380)],
            Self::Celebration => &[
                (1, 0, 300),
                (2, 120, 300),
                (3, 240, 300),
                (4, 360, 500),
                (3, 660, 250),
                (4, 800, 1_700),
                (1, 800, 1_800),
            ],
        };
        let cue = |&(step, delay, length): &(usize, i64, i64)| Cue {
            start: start + Millis(delay),
            length: Millis(length),
            lights: PadSet::NONE,
            tone: Some(Tone::Bell { hertz: scale[step] * 4.0, level }),
        };
        CueList(notes.iter().map(cue).collect())
    }
}
