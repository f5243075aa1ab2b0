//! The URL fragment: reading any that arrives, and writing ours.

use super::fields::{Fields, encode};
use crate::game::{Mode, Record, RecordError, Score, Scoring, Values, Variant};
use crate::records::{Challenge, Name};

const MAX_BYTES: usize = 64 * 1024;
/// A bad value is quoted up to this many characters.
const QUOTED_CHARS: usize = 40;
/// No duel gets this far: it would take a move every day for 27 years.
const MAX_TALLY: Score = Score(9_999);

/// What START will begin.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum NextGame {
    #[default]
    Fresh,
    Seed(u32, Option<Challenge>),
    /// With the names in Party's seats.
    Replay(Record, Vec<Name>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// `None` when the link does not choose.
    pub variant: Option<Variant>,
    pub next: NextGame,
    /// The rest of the link holds in spite of these.
    pub problems: Vec<LinkProblem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkProblem {
    TooLong,
    /// `field` quotes the key and the value.
    BadValue {
        field: String,
        expected: Expected,
    },
    /// A challenge that stops before its seed.
    NoSeed,
    NameTooLong,
    Replay(RecordError),
}

/// What a bad value should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Mode,
    OneOf(Vec<String>),
    /// A whole number from the first to the second.
    Range(u32, u32),
    /// The Daily takes no seed.
    NoSeed,
    Score,
    Pair,
}

impl Link {
    pub fn parse(fragment: &str) -> Self {
        if !Self::fits(fragment) {
            return Self { problems: vec![LinkProblem::TooLong], ..Self::default() };
        }
        let mut reader = Reader { fields: Fields::of(fragment), problems: Vec::new() };
        let (variant, next) = match reader.fields.get("replay") {
            Some(text) => reader.replay(&text),
            None => reader.game(),
        }
        .unzip();
        Self { variant, next: next.unwrap_or_default(), problems: reader.problems }
    }

    /// A name is never last, where its own punctuation would be taken for a chat app's.
    pub fn fragment(variant: Variant, next: &NextGame) -> String {
        let mut fields = vec![format!("mode={}", variant.mode().key())];
        fields.extend(variant.link_options().map(|(option, value)| option.assignment(value)));
        match next {
            NextGame::Fresh => {}
            NextGame::Seed(seed, challenge) => {
                fields.extend(challenge.iter().flat_map(|it| challenge_fields(it, variant.mode().scoring())));
                fields.push(format!("seed={seed}"));
            }
            NextGame::Replay(record, names) => {
                fields = vec![format!("replay={record}")];
                let named = (1..).zip(names).filter(|(_, name)| !name.is_empty());
                fields.extend(named.map(|(seat, name)| format!("name{seat}={}", encode(name))));
                if fields.len() > 1 {
                    fields.push(format!("players={}", names.len()));
                }
            }
        }
        format!("#{}", fields.join("&"))
    }

    /// Whether a link this long can be opened.
    pub fn fits(fragment: &str) -> bool {
        fragment.len() <= MAX_BYTES
    }
}

fn challenge_fields(challenge: &Challenge, scoring: Scoring) -> impl Iterator<Item = String> {
    let fields = [
        (!challenge.by.is_empty()).then(|| format!("by={}", encode(&challenge.by))),
        challenge.tally.map(|[sender, receiver]| format!("tally={}-{}", sender.0, receiver.0)),
        challenge
            .last
            .map(|[sender, receiver]| format!("last={}-{}", scoring.text(sender), scoring.text(receiver))),
        Some(format!("beat={}", scoring.text(challenge.score))),
    ];
    fields.into_iter().flatten()
}

struct Reader {
    fields: Fields,
    problems: Vec<LinkProblem>,
}

impl Reader {
    fn replay(&mut self, text: &str) -> Option<(Variant, NextGame)> {
        let record = Record::parse_finished(text)
            .inspect_err(|&error| self.problems.push(LinkProblem::Replay(error)))
            .ok()?;
        let seats = 1..=record.variant.rules().seats;
        let mut names: Vec<Name> = seats.map(|seat| self.name(&format!("name{seat}"))).collect();
        if names.iter().all(Name::is_empty) {
            names.clear();
        }
        Some((record.variant, NextGame::Replay(record, names)))
    }

    fn game(&mut self) -> Option<(Variant, NextGame)> {
        self.fields.get("mode").or(self.fields.get("seed"))?;
        let mode = self.value("mode", Expected::Mode, Mode::from_key).unwrap_or_default();
        let mut variant = Variant::from(mode);
        for option in mode.options() {
            let expected = match option.values {
                Values::Range(least, most) => Expected::Range(least.into(), most.into()),
                _ => Expected::OneOf(option.choices().map(|value| option.text(value)).collect()),
            };
            if let Some(value) = self.value(option.key.name(), expected, |text| option.parse(text)) {
                variant = variant.with(option.key, value);
            }
        }

        let seed = match mode {
            Mode::Daily => self.value("seed", Expected::NoSeed, |_| None),
            _ => {
                self.value("seed", Expected::Range(0, u32::MAX), |text| Some(Scoring::Presses.parse(text)?.0))
            }
        };
        let is_challenge = ["by", "tally", "last", "beat"].iter().any(|key| self.fields.raw(key).is_some());
        if is_challenge && self.fields.raw("seed").is_none() {
            self.problems.push(LinkProblem::NoSeed);
        }
        Some((
            variant,
            seed.map_or(NextGame::Fresh, |seed| NextGame::Seed(seed, self.challenge(mode.scoring()))),
        ))
    }

    fn challenge(&mut self, scoring: Scoring) -> Option<Challenge> {
        let is_plausible = |tally: &[Score; 2]| tally.iter().all(|&points| points <= MAX_TALLY);
        Some(Challenge {
            score: self.value("beat", Expected::Score, |text| scoring.parse(text))?,
            by: self.name("by"),
            tally: self
                .value("tally", Expected::Pair, |text| pair(text, Scoring::Rounds).filter(is_plausible)),
            last: self.value("last", Expected::Pair, |text| pair(text, scoring)),
        })
    }

    fn name(&mut self, key: &str) -> Name {
        let text = self.fields.raw(key).unwrap_or_default();
        if !Name::fits(text) {
            self.problems.push(LinkProblem::NameTooLong);
        }
        Name::new(text)
    }

    /// `None` if the key is absent, or if its value is bad, which is also noted as a problem.
    fn value<T>(&mut self, key: &str, expected: Expected, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let value = read(&self.fields.get(key)?);
        if value.is_none() {
            let text = self.fields.raw(key).unwrap_or_default();
            let quoted: String = text.chars().take(QUOTED_CHARS).collect();
            let more = if quoted.len() < text.len() { "…" } else { "" };
            self.problems.push(LinkProblem::BadValue {
                field: format!("{key}={}{more}", &*Name::new(&quoted)),
                expected,
            });
        }
        value
    }
}

fn pair(text: &str, scoring: Scoring) -> Option<[Score; 2]> {
    let (first, second) = text.split_once('-')?;
    Some([scoring.parse(first)?, scoring.parse(second)?])
}
