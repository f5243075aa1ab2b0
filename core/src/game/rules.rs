//! The values that make one mode differ from another.

use super::aids::{Aids, Patience};
use super::cue::Tone;
use super::pad::{Pad, PadSet};
use super::score::{Score, Scoring};
use super::time::Millis;

/// The time for each press, in the modes that limit it.
const PRESS_LIMIT: Millis = Millis(5_000);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// The length of the first round.
    pub first: usize,
    pub growth: Growth,
    /// The length whose repetition wins.
    pub goal: Option<usize>,
    /// The tempo for each range of lengths, in rising order and beginning at 1.
    pub tempo: &'static [Beat],
    /// Playback waits half an interval more after each group of this many lights.
    pub group: Option<usize>,
    /// From the release of a round's last pad to the next round.
    pub rest: Millis,
    pub limit: Limit,
    pub miss: Miss,
    /// How many misses put a seat out. `None` where misses are not counted.
    pub lives: Option<usize>,
    pub scoring: Scoring,
    /// How many players take turns.
    pub seats: usize,
    /// How many pads are in use.
    pub pads: usize,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    /// The sequence grows by this many lights each round.
    By(usize),
    /// The player adds each light after the first, and nothing more is played.
    PlayerAdds,
    /// Each round is a trial: a fresh sequence, as long as the staircase says.
    Staircase,
}

/// The tempo of sequences at least `from` long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    pub from: usize,
    /// From one light's start to the next one's.
    pub interval: Millis,
    /// How long each light is on.
    pub lit: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    None,
    /// [`PRESS_LIMIT`] for each press, after a second's grace for the first.
    PerPress,
    /// Two seconds and one more for each light, for the whole answer.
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
    /// The sequence plays again, until the last life is lost.
    CostsLife,
    /// It costs a life, and the next seat gets the same round.
    SeatOut,
    /// The pad at fault leaves the game, and a new sequence begins.
    PadOut,
    /// Span notes the trial as missed, and goes on.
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
    /// Light runs round the pads to a call on their own notes.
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
    /// The tempo at which a sequence of `length` is played.
    pub fn beat(&self, length: usize, aids: Aids) -> Beat {
        let beat = *self.tempo.iter().rfind(|beat| beat.from <= length).unwrap_or(&self.tempo[0]);
        Beat { interval: aids.pace(beat.interval), lit: aids.pace(beat.lit), ..beat }
    }

    /// The time for one press, or for a whole answer of `length`, by the kind of limit. `None` if there is none.
    pub fn time_allowed(&self, length: usize, aids: Aids) -> Option<Millis> {
        let usual = match self.limit {
            Limit::None => return None,
            Limit::PerPress => PRESS_LIMIT,
            Limit::PerRound => Millis::SECOND * (2 + length as i64),
        };
        aids.limit(usual)
    }

    /// Whether `aids` make a game assisted. More time is no help where there is no limit.
    pub fn is_assisted_by(&self, aids: Aids) -> bool {
        aids.slow || (aids.patience != Patience::Normal && self.limit != Limit::None)
    }

    pub fn tone(&self, pad: Pad) -> Tone {
        let sounds_as = if self.pads_alike { Pad::Red } else { pad };
        Tone::Pitch(self.pitches[sounds_as as usize])
    }

    /// The pads' pitches from the lowest up, and then the second of them an octave higher, in hertz.
    pub fn scale(&self) -> [f32; 5] {
        let mut pitches = self.pitches.map(f64::from);
        pitches.sort_unstable_by(f64::total_cmp);
        let [first, second, third, fourth] = pitches.map(|hertz| hertz as f32);
        [first, second, third, fourth, second * 2.0]
    }

    /// Whether the countdown ticks and a level chimes. The 1978 toy makes its own sounds and no others.
    pub fn has_chimes(&self) -> bool {
        self.finale != Finale::Beeps
    }

    pub fn pads_in_use(&self) -> PadSet {
        PadSet::first(self.pads)
    }

    /// Whether a group of lights ends after the first `count` of them.
    pub fn group_ends_after(&self, count: usize) -> bool {
        self.group.is_some_and(|size| count.is_multiple_of(size))
    }

    /// How long a sequence of `length` takes to play, counting a whole interval for its last light.
    pub fn playback_time(&self, length: usize, aids: Aids) -> Millis {
        let Millis(interval) = self.beat(length, aids).interval;
        let pauses = self.group.map_or(0, |size| length.saturating_sub(1) / size);
        Millis(interval * length as i64 + interval / 2 * pauses as i64)
    }

    /// The longest sequence that a player with `score` has completed: in Classic, 3 for a score of 6 to 9.
    /// `None` in Span, whose score does not tell.
    pub fn length_at(&self, Score(score): Score) -> Option<u32> {
        match (self.scoring, self.growth) {
            // Completing n rounds takes n(n + 1) / 2 presses, and this solves that for n.
            (Scoring::Presses, _) => Some((((8 * u64::from(score) + 1).isqrt() - 1) / 2) as u32),
            (Scoring::Rounds, Growth::By(step)) if score > 0 => {
                Some((score - 1).saturating_mul(step as u32).saturating_add(self.first as u32))
            }
            (Scoring::Rounds | Scoring::Longest, _) => Some(score),
            (Scoring::MeanSpan, _) => None,
        }
    }

    /// The one number that a score stands for: a length, or a mean span.
    pub fn number_at(&self, score: Score) -> f64 {
        self.length_at(score).map_or(self.scoring.number(score), f64::from)
    }

    /// Whether one player repeats sequences that the machine deals, so that two can be compared on a seed.
    pub fn is_solo(&self) -> bool {
        self.seats == 1 && self.growth != Growth::PlayerAdds && self.miss != Miss::PadOut
    }

    /// Whether misses can never end the game, so that stopping is its usual end.
    pub fn is_endless(&self) -> bool {
        matches!((self.miss, self.lives), (Miss::Retries { .. }, _) | (Miss::CostsLife, None))
    }

    /// Whether Practice can play this game's sequence from its seed.
    pub fn can_be_practised(&self) -> bool {
        self.is_solo() && self.order == Order::Forwards && self.pads == Pad::ALL.len()
    }

    pub fn is_strict(&self) -> bool {
        self.miss == Miss::Retries { strict: true }
    }

    /// Whether START works during a game, and begins a new one.
    pub fn restartable(&self) -> bool {
        self.panel == Panel::Switches
    }

    /// Whether a game can set a best. One that is shared between several players cannot.
    pub fn ranks(&self) -> bool {
        self.seats == 1
    }
}
