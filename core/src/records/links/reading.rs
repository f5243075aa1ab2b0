//! Reads any fragment that arrives.

use super::fields::Fields;
use super::link::{DIGITS, Expected, Link, LinkProblem, NextGame};
use crate::game::{Mode, Record, Score, Scoring, Values, Variant};
use crate::records::{Challenge, Friend, Id, MAX_MOVES, MAX_TALLY, Name, NoPoint};

/// A bad value is quoted up to this many characters.
const QUOTED_CHARS: usize = 40;
/// A friend's Daily can be no longer. This length takes more than two days to play.
const MAX_LENGTH: u32 = 999;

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
        if stops_in_its_first_fields(fragment) || reader.lacks_its_end() {
            return Self { variant, problems: vec![LinkProblem::CutShort], ..Self::default() };
        }
        let friend = variant.filter(|variant| variant.mode() == Mode::Daily).and_then(|_| reader.friend());
        Self { variant, next: next.unwrap_or_default(), friend, problems: reader.problems }
    }
}

/// Whether the fragment is a beginning of `#mode=<mode>&digits=`, other than a plain link to the mode.
fn stops_in_its_first_fields(fragment: &str) -> bool {
    let text = fragment.trim_matches(['#', '&']);
    let begins = |mode: &Mode| {
        let plain = format!("mode={}", mode.key());
        text != plain && format!("{plain}&{DIGITS}=").starts_with(text)
    };
    !text.is_empty() && Mode::ALL.iter().any(begins)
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
            _ => self.number("seed", 0, u32::MAX),
        };
        let next = match (seed, self.challenge(variant)) {
            // With part of it wrong, a duel's link could lose the tally or give a point that was not won.
            _ if self.has("duel") && self.problems.iter().any(|it| *it != LinkProblem::NameTooLong) => {
                NextGame::Fresh
            }
            (Some(seed), challenge) => NextGame::Seed(seed, challenge),
            (None, _) => NextGame::Fresh,
        };
        Some((variant, next))
    }

    fn challenge(&mut self, variant: Variant) -> Option<Challenge> {
        let is_verdict = self.has("duel") && !self.has("beat");
        if !variant.has_duels() || !(is_verdict || self.has("beat")) {
            return None;
        }
        let scoring = variant.mode().scoring();
        let is_plausible = |tally: &[Score; 2]| tally.iter().all(|&points| points <= MAX_TALLY);
        let score = self.value("beat", Expected::Score, |text| scoring.parse(text));
        Some(Challenge {
            score: score.or(is_verdict.then_some(Score(0)))?,
            by: self.name("by"),
            tally: self
                .value("tally", Expected::Pair, |text| pair(text, Scoring::Rounds).filter(is_plausible)),
            last: self.value("last", Expected::Pair, |text| pair(text, scoring)),
            no_point: self.value("void", Expected::AsWritten, |text| match text {
                "quit" => Some(NoPoint::Quit),
                "assisted" => Some(NoPoint::Assisted),
                _ => None,
            }),
            assisted: self.number("assisted", 0, 1) == Some(1),
            to: self.name("for"),
            duel: self.value("duel", Expected::AsWritten, Id::parse),
            number: self
                .number("move", 1, MAX_MOVES)
                .unwrap_or((self.has(DIGITS) || self.has("duel")).into()),
            game: self.value("id", Expected::AsWritten, Id::parse),
            is_verdict,
        })
    }

    fn friend(&mut self) -> Option<Friend> {
        Some(Friend {
            day: self.value("day", Expected::Date, |text| text.parse().ok().filter(|_| text.len() == 10))?,
            length: self.number("got", 0, MAX_LENGTH)?,
            game: self.value("id", Expected::AsWritten, Id::parse)?,
            name: self.name("by"),
        })
    }

    fn lacks_its_end(&self) -> bool {
        let last = ["seed", "got"].iter().find_map(|key| self.fields.get(key));
        let last = if self.has("replay") { self.fields.get("players") } else { last };
        match self.fields.get(DIGITS) {
            Some(digits) => last.is_none_or(|last| last.len() < digits.parse().unwrap_or(1)),
            // The links of releases 1 and 2 show a cut only if it comes before the seed.
            None => last.is_none() && ["by", "tally", "last", "beat"].iter().any(|key| self.has(key)),
        }
    }

    fn has(&self, key: &str) -> bool {
        self.fields.raw(key).is_some()
    }

    fn number(&mut self, key: &str, least: u32, most: u32) -> Option<u32> {
        let read = |text: &str| {
            Some(Scoring::Presses.parse(text)?.0).filter(|number| (least..=most).contains(number))
        };
        self.value(key, Expected::Range(least, most), read)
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
