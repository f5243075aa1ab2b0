//! Everything the game plays, written out as cues.
//!
//! No list turns a pad on more than three times in any second.

use super::aids::Aids;
use super::cue::{Cue, CueList, Tone};
use super::pad::{Pad, PadSet};
use super::rules::{Finale, Rules};
use super::time::{Millis, Moment};

/// How long the buzz of a miss lasts.
const RAZZ: Millis = Millis(1_500);
/// How long the flashes of a loss last.
pub const LOSS: Millis = Millis(2_500);

/// The least time from one pad's coming on to its coming on again: three of these are just over a second.
const SAFE_REPEAT: Millis = Millis(340);
const FLASH: Millis = Millis(250);
const CLOCKWISE: [Pad; 4] = [Pad::Green, Pad::Red, Pad::Blue, Pad::Yellow];

/// Simon's showing of `sequence`: a light and a tone for each pad, at the tempo for that length.
pub fn playback(sequence: &[Pad], rules: &Rules, aids: Aids, mut start: Moment) -> CueList {
    let beat = rules.beat(sequence.len(), aids);
    let mut cues = Vec::new();
    for (index, &pad) in sequence.iter().enumerate() {
        let lights = if rules.by_ear { PadSet::NONE } else { PadSet::only(pad) };
        cues.push(Cue { start, length: beat.lit, lights, tone: Some(rules.tone(pad)) });
        let repeats = sequence.get(index + 1) == Some(&pad);
        start = start + if repeats { beat.interval.max(SAFE_REPEAT) } else { beat.interval };
        if rules.group_ends_after(index + 1) {
            start = start + Millis(beat.interval.0 / 2);
        }
    }
    CueList(cues)
}

/// The razz, which is the buzz of a miss, with `lights` on until it ends.
pub fn razz(lights: PadSet, start: Moment) -> CueList {
    CueList(vec![Cue { start, length: RAZZ, lights, tone: Some(Tone::Razz) }])
}

/// Practice's miss: one soft bell, which lasts as long as the buzz would.
pub fn gentle_miss(rules: &Rules, start: Moment) -> CueList {
    let tone = Tone::Bell { hertz: rules.scale()[0] * 2.0, level: 0.4 };
    CueList(vec![Cue { start, length: RAZZ, lights: PadSet::NONE, tone: Some(tone) }])
}

/// The buzz and five flashes of all the pads. `dark_since` is when the playback's last light went out. If
/// the slip came at once, the flashes wait a moment, or a pad could come on four times within a second.
pub fn loss(start: Moment, dark_since: Moment) -> CueList {
    let first = start.max(dark_since + Millis(120));
    let mut cues = razz(PadSet::NONE, start);
    cues.0.extend((0..5).map(|flash| light(first + FLASH * (2 * flash), FLASH, PadSet::ALL)));
    cues
}

/// The show for a win, which `rules.finale` chooses. `last` is the pad that 1978's beeps light.
pub fn win(rules: &Rules, last: Pad, start: Moment) -> CueList {
    let mut show = Show { cues: Vec::new(), at: start };
    // A bugle call on the pads' own notes, an octave up.
    let [a, b, c, d, e] = rules.scale().map(|hertz| hertz * 2.0);
    match rules.finale {
        Finale::Lap => {
            show.lap(&[a, b, c, d, a, b, c, d]);
            show.chord([c, e]);
        }
        Finale::Flashes => {
            for pitch in [a, b, c, d] {
                show.note(pitch, PadSet::ALL, FLASH, FLASH);
            }
            show.chord([c, e]);
        }
        Finale::Grand => {
            show.lap(&[a, b, c, d, b, c, d, e, d, c, b, c]);
            let diagonal = PadSet::only(Pad::Green).union(PadSet::only(Pad::Blue));
            for (pitch, lights) in [(d, diagonal), (c, PadSet::ALL.without(diagonal))].repeat(2) {
                show.note(pitch, lights, Millis(240), Millis(100));
            }
            show.lap(&[a, b, c, d]);
            show.chord([c, e]);
        }
        Finale::Beeps => {
            show.cues.push(light(start, Millis(900), PadSet::only(last)));
            for _ in 0..6 {
                show.note(rules.pitches[last as usize], PadSet::NONE, Millis(70), Millis(40));
            }
        }
    }
    CueList(show.cues)
}

fn light(start: Moment, length: Millis, lights: PadSet) -> Cue {
    Cue { start, length, lights, tone: None }
}

/// A show being written, one note after another.
struct Show {
    cues: Vec<Cue>,
    /// When the next note begins.
    at: Moment,
}

impl Show {
    /// Adds a note that lasts for `length`, and then a silence of `gap`.
    fn note(&mut self, pitch: f32, lights: PadSet, length: Millis, gap: Millis) {
        self.cues.push(Cue { start: self.at, length, lights, tone: Some(Tone::Pitch(pitch)) });
        self.at = self.at + length + gap;
    }

    /// Adds a short note for each pitch, while the light runs clockwise round the pads.
    fn lap(&mut self, pitches: &[f32]) {
        for (&pitch, pad) in pitches.iter().zip(CLOCKWISE.into_iter().cycle()) {
            self.note(pitch, PadSet::only(pad), Millis(110), Millis(50));
        }
        self.at = self.at + Millis(200);
    }

    /// Adds two notes that sound together, with every pad lit.
    fn chord(&mut self, pitches: [f32; 2]) {
        let start = self.at;
        for pitch in pitches {
            self.at = start;
            self.note(pitch, PadSet::ALL, Millis(900), Millis::ZERO);
        }
    }
}
