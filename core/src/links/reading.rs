//! Reads any fragment that arrives.

use super::fields::Fields;
use super::link::{Expected, Link, LinkProblem, NextGame};
use super::writing::CHECK;
use crate::game::{Mode, Record, Score, Scoring, Values, Variant};
use crate::older;
use crate::records::{
    DuelLink, Friend, Id, MAX_MOVES, MAX_POINTS, Message, Move, Name, NoPoint, Reply, Tally,
};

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
        let friend = if variant == Some(Mode::Daily.into()) { reader.friend() } else { None };
        let is_cut = stops_in_its_first_fields(fragment) || reader.lacks_its_end();
        // With part of it wrong, a link that Simon wrote could lose a tally or give a point that was not won.
        // `check` is looked for in the text too, since the `&` before it may be what went wrong.
        let is_simons =
            [CHECK, "id", "duel"].iter().any(|key| reader.has(key)) || fragment.contains("check=");
        let is_spoilt =
            is_simons && reader.problems.iter().any(|problem| *problem != LinkProblem::NameTooLong);
        let link = Self { variant, next: next.unwrap_or_default(), friend, problems: reader.problems };
        let problems = match reader.fields.get(CHECK) {
            _ if is_cut => vec![LinkProblem::CutShort],
            Some(check) if variant.is_some() && check != link.check() => vec![LinkProblem::CutShort],
            _ if is_spoilt => link.problems,
            Some(_) if variant.is_none() => vec![LinkProblem::CutShort],
            _ => return link,
        };
        Self { variant, problems, ..Self::default() }
    }
}

/// Whether the fragment is a beginning of `#mode=<mode>&check=`, other than a plain link to the mode.
fn stops_in_its_first_fields(fragment: &str) -> bool {
    let text = fragment.trim_matches(['#', '&']);
    let begins = |mode: &Mode| {
        let plain = format!("mode={}", mode.key());
        text != plain && [CHECK, older::DIGITS].iter().any(|key| format!("{plain}&{key}=").starts_with(text))
    };
    !text.is_empty() && Mode::ALL.iter().any(begins)
}

struct Reader {
    fields: Fields,
    problems: Vec<LinkProblem>,
}

impl Reader {
    fn replay(&mut self, text: &str) -> Option<(Variant, NextGame)> {
        // The dots after the third only break up a long run of letters.
        let text = text.splitn(4, '.').map(|part| part.replace('.', "")).collect::<Vec<_>>().join(".");
        let record = Record::parse_finished(&text)
            .inspect_err(|&error| self.problems.push(LinkProblem::Replay(error)))
            .ok()?;
        let seats = 1..=record.variant.rules().seats;
        let mut names: Vec<Name> = seats.map(|seat| self.name(&format!("name{seat}"))).collect();
        if names.iter().all(|name| name.is_empty())
            || self.has(CHECK) && self.number("players", 1, 4).is_none()
        {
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
        let duel = if variant.has_duels() { self.duel(variant, seed) } else { None };
        Some((
            variant,
            duel.map(Box::new).map(NextGame::Duel).or(seed.map(NextGame::Seed)).unwrap_or_default(),
        ))
    }

    fn duel(&mut self, variant: Variant, seed: Option<u32>) -> Option<DuelLink> {
        if !self.has("beat") && !self.has("duel") {
            return None;
        }
        let (by, to, scoring) = (self.name("by"), self.name("for"), variant.mode().scoring());
        let is_plausible = |points: &[Score; 2]| points.iter().all(|&points| points <= MAX_POINTS);
        let tally = Tally {
            points: self
                .value("tally", Expected::Pair, |text| pair(text, Scoring::Rounds).filter(is_plausible))
                .unwrap_or_default(),
            last: self.value("last", Expected::Pair, |text| pair(text, scoring)),
            no_point: self.value("void", Expected::AsWritten, |text| match text {
                "quit" => Some(NoPoint::Quit),
                "assisted" => Some(NoPoint::Assisted),
                _ => None,
            }),
        };
        let reply = self.id("duel").map(|duel| {
            let number = self.number("move", 1, MAX_MOVES).unwrap_or(1);
            Reply { duel, number, re: self.id("re") }
        });
        if !self.has("beat") {
            return Some(DuelLink { message: Message::Verdict(reply?), tally, by, to });
        }
        let (score, seed) = (self.value("beat", Expected::Score, |text| scoring.parse(text))?, seed?);
        let game = self.id("id").unwrap_or_else(|| Move::id_for(variant, &by, tally.points, seed, score));
        let offered = Move { game, seed, score, assisted: self.is_assisted() };
        let message = match reply {
            Some(reply) if reply.number > 1 => Message::Move(reply, offered),
            _ => Message::Challenge(offered),
        };
        Some(DuelLink { message, tally, by, to })
    }

    fn friend(&mut self) -> Option<Friend> {
        Some(Friend {
            day: self.value("day", Expected::Date, |text| text.parse().ok().filter(|_| text.len() == 10))?,
            length: self.number("got", 0, MAX_LENGTH)?,
            game: self.id("id")?,
            name: self.name("by"),
            assisted: self.is_assisted(),
        })
    }

    /// Without `check`, a cut shows only where it takes a field that the others need.
    fn lacks_its_end(&self) -> bool {
        let is_verdict = self.has("duel") && !self.has("beat");
        let is_whole = is_verdict || [CHECK, "seed", "got"].iter().any(|key| self.has(key));
        older::is_cut_short(|key| self.fields.get(key))
            || !is_whole && ["by", "tally", "last", "beat"].iter().any(|key| self.has(key))
    }

    fn id(&mut self, key: &str) -> Option<Id> {
        self.value(key, Expected::AsWritten, Id::parse)
    }

    fn is_assisted(&mut self) -> bool {
        self.number("assisted", 0, 1) == Some(1)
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
