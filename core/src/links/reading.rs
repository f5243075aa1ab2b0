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
    /// Reads a fragment such as `#mode=goal&to=20`. It never fails: what is wrong is listed in `problems`.
    pub fn parse(fragment: &str) -> Self {
        if !Self::fits(fragment) {
            return Self { problems: vec![LinkProblem::TooLong], ..Self::default() };
        }
        let mut reader = Reader { fields: Fields::of(fragment), problems: Vec::new() };
        let link = reader.link();
        let only_the_mode =
            |problem| Self { variant: link.variant, problems: vec![problem], ..Self::default() };

        let check = reader.fields.get(CHECK);
        let fails_check =
            link.variant.is_some() && check.as_ref().is_some_and(|check| *check != link.check());
        if fails_check || reader.lacks_its_end(fragment) {
            return only_the_mode(LinkProblem::CutShort);
        }
        // With one field wrong, a link that Simon wrote could lose a tally or give a point that was not won.
        // `check` is looked for in the text too, since the `&` before it may be what went wrong.
        let is_simons =
            [CHECK, "id", "duel"].iter().any(|key| reader.has(key)) || fragment.contains("check=");
        let damage = link.problems.iter().find(|problem| **problem != LinkProblem::NameTooLong).cloned();
        match damage.filter(|_| is_simons) {
            Some(LinkProblem::BadValue { field, expected }) => {
                only_the_mode(LinkProblem::Spoilt { field, expected })
            }
            Some(problem) => only_the_mode(problem),
            None if check.is_some() && link.variant.is_none() => only_the_mode(LinkProblem::CutShort),
            None => link,
        }
    }
}

/// Whether the fragment is a beginning of `#mode=<mode>&check=`, other than a plain link to the mode.
fn stops_in_its_first_fields(fragment: &str) -> bool {
    let text = fragment.trim_matches(['#', '&']);
    let begins = |mode: &Mode| {
        let plain = format!("mode={}", mode.key());
        text != plain && format!("{plain}&{CHECK}=").starts_with(text)
    };
    !text.is_empty() && Mode::ALL.iter().any(begins)
}

/// Reads the fields of one fragment. A bad value reads as `None`, like an absent one, and is noted in `problems`.
struct Reader {
    fields: Fields,
    problems: Vec<LinkProblem>,
}

impl Reader {
    /// All that the fields say, whether or not they arrived whole.
    fn link(&mut self) -> Link {
        let opens = match self.fields.get("replay") {
            Some(text) => self.replay(&text),
            None => self.game(),
        };
        let (variant, next) = opens.unzip();
        let friend = if variant == Some(Mode::Daily.into()) { self.friend() } else { None };
        Link { variant, next: next.unwrap_or_default(), friend, problems: self.problems.clone() }
    }

    /// The replay whose record is `text`, with its variant. `None` unless the record plays to a result.
    fn replay(&mut self, text: &str) -> Option<(Variant, NextGame)> {
        // The dots after the third only break up a long run of letters.
        let parts: Vec<String> = text.splitn(4, '.').map(|part| part.replace('.', "")).collect();
        let record = Record::parse_finished(&parts.join("."))
            .inspect_err(|&error| self.problems.push(LinkProblem::Replay(error)))
            .ok()?;
        let seats = 1..=record.variant.rules().seats;
        let mut names: Vec<Name> = seats.map(|seat| self.name(&format!("name{seat}"))).collect();
        // `players` follows the names, which `check` does not cover. Without it they may have been cut.
        if names.iter().all(|name| name.is_empty())
            || self.has(CHECK) && self.number("players", 1, 4).is_none()
        {
            names.clear();
        }
        Some((record.variant, NextGame::Replay(record, names)))
    }

    /// The variant that the link chooses, and the game to play in it. `None` if it has neither mode nor seed.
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
        if variant.has_duels()
            && let Some(duel) = self.duel(variant, seed)
        {
            return Some((variant, NextGame::Duel(Box::new(duel))));
        }
        Some((variant, seed.map_or(NextGame::Fresh, NextGame::Seed)))
    }

    /// The challenge, move or verdict in the link. `None` if it has none, or lacks a field that one needs.
    fn duel(&mut self, variant: Variant, seed: Option<u32>) -> Option<DuelLink> {
        if !self.has("beat") && !self.has("duel") {
            return None;
        }
        let by = self.name("by");
        let to = self.name("for");
        let scoring = variant.mode().scoring();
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
        let score = self.value("beat", Expected::Score, |text| scoring.parse(text))?;
        let seed = seed?;
        let game = self.id("id").unwrap_or_else(|| Move::id_for(variant, &by, tally.points, seed, score));
        let offered = Move { game, seed, score, assisted: self.is_assisted() };
        let message = match reply {
            Some(reply) if reply.number > 1 => Message::Move(reply, offered),
            _ => Message::Challenge(offered),
        };
        Some(DuelLink { message, tally, by, to })
    }

    /// The sender's result in a link to the Daily. `None` if it carries none.
    fn friend(&mut self) -> Option<Friend> {
        Some(Friend {
            day: self.value("day", Expected::Date, |text| text.parse().ok().filter(|_| text.len() == 10))?,
            length: self.number("got", 0, MAX_LENGTH)?,
            game: self.id("id")?,
            name: self.name("by"),
            assisted: self.is_assisted(),
        })
    }

    /// Whether `fragment` was cut short, as far as that shows without `check`: it stops in its first fields, or
    /// has a rival's name or score but not the seed, which is written last.
    fn lacks_its_end(&self, fragment: &str) -> bool {
        let is_verdict = self.has("duel") && !self.has("beat");
        let is_whole = is_verdict || [CHECK, "seed", "got"].iter().any(|key| self.has(key));
        stops_in_its_first_fields(fragment)
            || older::is_cut_short(fragment, |key| self.fields.get(key))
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

    /// A whole number from `least` to `most`.
    fn number(&mut self, key: &str, least: u32, most: u32) -> Option<u32> {
        let read = |text: &str| {
            Some(Scoring::Presses.parse(text)?.0).filter(|number| (least..=most).contains(number))
        };
        self.value(key, Expected::Range(least, most), read)
    }

    /// An absent name is empty. One that is too long is cut, which is noted as a problem.
    fn name(&mut self, key: &str) -> Name {
        let text = self.fields.raw(key).unwrap_or_default();
        if !Name::fits(text) {
            self.problems.push(LinkProblem::NameTooLong);
        }
        Name::new(text)
    }

    /// The value under `key`, as `read` makes it of the text. `None` if the key is absent, or if `read` refuses it,
    /// which is noted as a problem with what was `expected`.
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

/// Reads two scores, such as `11-9`.
fn pair(text: &str, scoring: Scoring) -> Option<[Score; 2]> {
    let (first, second) = text.split_once('-')?;
    Some([scoring.parse(first)?, scoring.parse(second)?])
}
