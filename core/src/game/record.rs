//! The record of a game: its set-up and timed inputs. Resume, replay and links are all made of it.
//!
//! Its text is lower-case letters, digits, dots and hyphens, so no chat app can harm it by changing
//! case or trimming punctuation. `1.classic.42.4000g100u50z` is version 1 of a game of Classic on seed 42:
//! after 4000 ms green is pressed, 100 ms later it is let go, and 50 ms later the record ends.
//! `docs/data.md` gives the grammar.

use std::fmt::{self, Write};

use super::aids::{Aids, Patience};
use super::machine::{Game, Input};
use super::pad::Pad;
use super::time::{Millis, Moment};
use super::variant::Variant;

const VERSION: u32 = 1;
/// Closes the text, which shows that it was not cut short.
const END: char = 'z';
/// Comes before the letter for a set of aids.
const AIDS: char = 'a';
/// The inputs that have one letter each. A press has its pad's letter.
const LETTERS: [(char, Input); 7] = [
    ('u', Input::Release),
    ('p', Input::Pause),
    ('c', Input::Resume),
    ('q', Input::Quit),
    ('n', Input::Ready),
    ('s', Input::Strict(true)),
    ('t', Input::Strict(false)),
];
/// The longest that a record may last, about 30 years. The limit keeps sums of times from overflowing.
const LONGEST: Millis = Millis(1_000_000_000_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub variant: Variant,
    pub seed: u32,
    /// The inputs that the game accepted, timed from START.
    pub inputs: Vec<(Millis, Input)>,
    /// The time from START to the moment the record was taken.
    pub length: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    Newer,
    CutShort,
    Damaged,
}

impl Record {
    /// The longest text that is read, in bytes. A game of 700 rounds fits.
    pub const MAX_BYTES: usize = 2_000_000;

    pub fn new(variant: Variant, seed: u32) -> Self {
        Self { variant, seed, inputs: Vec::new(), length: Millis::ZERO }
    }

    /// The game as it stood, had START been pressed at `start`. Fails if it refuses any input.
    pub fn rebuild(&self, start: Moment) -> Result<Game, RecordError> {
        let mut game = Game::new(self.variant.rules(), self.seed, start);
        for &(at, input) in &self.inputs {
            game.advance(start + at);
            if !game.apply(input) {
                return Err(RecordError::Damaged);
            }
        }
        game.advance(start + self.length);
        Ok(game)
    }

    /// Reads a record's text. It checks the grammar only; [`Self::rebuild`] checks that it can be played.
    pub fn parse(text: &str) -> Result<Self, RecordError> {
        if text.len() > Self::MAX_BYTES {
            return Err(RecordError::Damaged);
        }
        let mut fields = text.splitn(4, '.');
        let mut field = || fields.next().ok_or(RecordError::CutShort);
        match field()?.parse::<u32>() {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(RecordError::Newer),
            _ => return Err(RecordError::Damaged),
        }
        let variant = field()?;
        let seed = field()?;
        let steps = field()?.strip_suffix(END).ok_or(RecordError::CutShort)?;
        Self::read(variant, seed, steps).ok_or(RecordError::Damaged)
    }

    /// The record of a whole game, checked by playing it.
    pub fn parse_finished(text: &str) -> Result<Self, RecordError> {
        let record = Self::parse(text)?;
        record.rebuild(Moment(0))?.outcome().ok_or(RecordError::CutShort)?;
        Ok(record)
    }

    /// Reads the three fields after the version. `steps` is waits and inputs by turns, such as `4000g100u50`.
    /// `None` if any of them is malformed.
    fn read(variant: &str, seed: &str, steps: &str) -> Option<Self> {
        let mut record = Self::new(Variant::from_key(variant)?, seed.parse().ok()?);
        let mut letters = steps.chars();
        let mut wait = Millis::ZERO;
        while let Some(letter) = letters.next() {
            if let Some(digit) = letter.to_digit(10) {
                wait = wait * 10 + Millis(digit.into());
                if record.length + wait >= LONGEST {
                    return None;
                }
                continue;
            }
            let input = match letter {
                AIDS => Input::Aids(aids_from(letters.next()?)?),
                _ => Pad::from_letter(letter).map(Input::Press).or_else(|| input_from(letter))?,
            };
            record.length = record.length + std::mem::take(&mut wait);
            record.inputs.push((record.length, input));
        }
        record.length = record.length + wait;
        Some(record)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{VERSION}.{}.{}.", self.variant.key(), self.seed)?;
        let mut previous = Millis::ZERO;
        for &(at, input) in &self.inputs {
            write!(out, "{}", at.0 - previous.0)?;
            previous = at;
            match input {
                Input::Press(pad) => out.write_char(pad.letter())?,
                Input::Aids(aids) => write!(out, "{AIDS}{}", aids_letter(aids))?,
                _ => out.write_char(letter_of(input).ok_or(fmt::Error)?)?,
            }
        }
        write!(out, "{}{END}", self.length.0 - previous.0)
    }
}

fn input_from(letter: char) -> Option<Input> {
    LETTERS.into_iter().find(|&(other, _)| other == letter).map(|(_, input)| input)
}

fn letter_of(input: Input) -> Option<char> {
    LETTERS.into_iter().find(|&(_, other)| other == input).map(|(letter, _)| letter)
}

/// One letter for a set of aids: `a` for none, plus 1 for spoken, 2 for slow and 4 for each step of patience.
fn aids_letter(aids: Aids) -> char {
    char::from(b'a' + aids.patience as u8 * 4 + u8::from(aids.slow) * 2 + u8::from(aids.spoken))
}

/// The reverse of [`aids_letter`]. `None` for a letter that it never gives.
fn aids_from(letter: char) -> Option<Aids> {
    let code = (letter as usize).checked_sub('a' as usize)?;
    Some(Aids { patience: *Patience::ALL.get(code / 4)?, slow: code & 2 != 0, spoken: code & 1 != 0 })
}
