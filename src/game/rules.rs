//! The values that make one mode differ from another.

use super::aids::Aids;
use super::cue::Tone;
use super::pad::Pad;
use super::score::Scoring;
use super::time::Millis;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    pub growth: Growth,
    /// The length whose repetition wins.
    pub goal: Option<usize>,
    /// In rising order of length, beginning at 1.
    pub tempo: &'static [Beat],
    /// From the release of a round's last pad to the next round.
    pub rest: Millis,
    pub limit: Limit,
    pub miss: Miss,
    pub scoring: Scoring,
    pub seats: usize,
    pub order: Order,
    /// The pads change places after each playback.
    pub pads_move: bool,
    /// The pads share one colour, symbol and tone.
    pub pads_alike: bool,
    /// Playback has tones and no lights.
    pub by_ear: bool,
    /// In hertz, in the order of [`Pad::ALL`].
    pub pitches: [f32; 4],
    pub finale: Finale,
    pub panel: Panel,
    /// One line for the board, so that nobody has to open the help.
    pub hint: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    /// From one signal, by this many a round.
    By(usize),
    /// The player adds each signal after the first, and nothing more is played.
    PlayerAdds,
    /// Each round is a trial: a fresh sequence, as long as the staircase says.
    Staircase,
}

/// The tempo of sequences at least `from` long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    pub from: usize,
    pub interval: Millis,
    pub lit: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    None,
    /// Five seconds for each press, after a second's grace for the first.
    PerPress,
    /// Two seconds and one more for each signal, for the whole answer.
    PerRound,
}

/// What a wrong pad or a timeout does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    Loses,
    /// The sequence plays again or, when strict, a new one begins.
    Retries {
        strict: bool,
    },
    SeatOut,
    PadOut,
    NextTrial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Forwards,
    Backwards,
}

/// The show for a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finale {
    /// Light runs round the pads to a bugle call.
    Lap,
    /// All the pads flash to a rising call.
    Flashes,
    /// Laps, crossings and a held chord.
    Grand,
    /// Six quick beeps under one steady light.
    Beeps,
}

/// What the board carries besides its pads and scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Plain,
    /// Rounds are counted towards the goal, on a display that pulses at the end.
    Target,
    /// A power switch, a Strict button and a count window.
    Switches,
    /// LAST and LONGEST.
    Recall,
}

impl Rules {
    pub fn beat(&self, length: usize, aids: Aids) -> Beat {
        let beat = *self.tempo.iter().rfind(|beat| beat.from <= length).unwrap_or(&self.tempo[0]);
        Beat { interval: aids.pace(beat.interval), lit: aids.pace(beat.lit), ..beat }
    }

    pub fn time_allowed(&self, length: usize, aids: Aids) -> Option<Millis> {
        aids.limit(match self.limit {
            Limit::None => return None,
            Limit::PerPress => Millis(5_000),
            Limit::PerRound => Millis::SECOND * (2 + length as i64),
        })
    }

    pub fn tone(&self, pad: Pad) -> Tone {
        Tone::Pitch(self.pitches[if self.pads_alike { Pad::Red } else { pad } as usize])
    }

    pub fn is_strict(&self) -> bool {
        self.miss == Miss::Retries { strict: true }
    }

    /// START works during a game, and begins a new one.
    pub fn restartable(&self) -> bool {
        self.panel == Panel::Switches
    }

    /// Games shared between several players set no best.
    pub fn ranks(&self) -> bool {
        self.seats == 1
    }
}
