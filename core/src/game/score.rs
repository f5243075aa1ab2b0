//! Scores, and how each way of scoring writes them.

use serde::{Deserialize, Serialize};

/// In the unit of its [`Scoring`]: a count, or hundredths of a span.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Score(pub u32);

/// An editor may have saved `6` as `6.0`.
impl TryFrom<f64> for Score {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        let whole = number as u32;
        if f64::from(whole) == number { Ok(Self(whole)) } else { Err("not a score") }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// One for each correct press.
    Presses,
    /// One for each round the seat completed.
    Rounds,
    /// The length of the longest sequence completed.
    Longest,
    MeanSpan,
}

impl Scoring {
    /// As in a sentence: `6`, `6.45`.
    pub fn text(self, Score(score): Score) -> String {
        match self {
            Self::MeanSpan => format!("{}.{:02}", score / 100, score % 100),
            _ => score.to_string(),
        }
    }

    /// The score as a number: a count as it is, and a span of 645 hundredths as 6.45.
    pub fn number(self, Score(score): Score) -> f64 {
        f64::from(score) / if self == Self::MeanSpan { 100.0 } else { 1.0 }
    }

    /// As on the board, with at least two digits.
    pub fn digits(self, score: Score) -> String {
        format!("{:0>2}", self.text(score))
    }

    /// The reverse of [`Self::text`]. `None` for anything else, such as `-1` or `1e3`.
    pub fn parse(self, text: &str) -> Option<Score> {
        let digits = match (self, text.split_once('.')) {
            (Self::MeanSpan, Some((whole, part))) if part.len() == 2 => [whole, part].concat(),
            (Self::MeanSpan, _) => [text, "00"].concat(),
            _ => text.to_owned(),
        };
        // `parse` alone would take a leading plus.
        if text.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        digits.parse().ok().map(Score)
    }
}
