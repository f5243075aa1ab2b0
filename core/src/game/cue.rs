//! A cue is a timed light and tone. The board and the audio both play the same list of them.

use super::pad::PadSet;
use super::time::{Millis, Moment};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    /// In hertz.
    Pitch(f32),
    /// A pure tone that dies away. `level` runs from 0 to 1.
    Bell { hertz: f32, level: f32 },
    /// The buzz of a miss.
    Razz,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub start: Moment,
    pub length: Millis,
    pub lights: PadSet,
    pub tone: Option<Tone>,
}

impl Cue {
    pub fn end(&self) -> Moment {
        self.start + self.length
    }
}

/// The cues of one playback, one miss or one show for a win.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CueList(pub Vec<Cue>);

impl CueList {
    /// The pads that these cues have lit at `now`.
    pub fn lit_at(&self, now: Moment) -> PadSet {
        let current = self.0.iter().filter(|cue| cue.start <= now && now < cue.end());
        current.fold(PadSet::NONE, |lit, cue| lit.union(cue.lights))
    }

    /// When a cue next starts or ends. `None` if all have ended.
    pub fn edge_after(&self, now: Moment) -> Option<Moment> {
        self.0.iter().flat_map(|cue| [cue.start, cue.end()]).filter(|&edge| edge > now).min()
    }

    /// When the last cue ends. `None` if the list is empty.
    pub fn end(&self) -> Option<Moment> {
        self.0.iter().map(Cue::end).max()
    }

    pub fn delayed(mut self, by: Millis) -> Self {
        for cue in &mut self.0 {
            cue.start = cue.start + by;
        }
        self
    }
}
