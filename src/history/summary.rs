//! The stored forms of a game: a run while it lasts, and a summary for good.

use super::day::Day;
use super::id::GameId;
use super::json::{json_names, json_object};
use super::link::Challenge;
use super::name;
use super::shelf::{Stored, VERSION};
use crate::game::{Game, Growth, Outcome, Pad, Panel, Record, Score, TRIALS, Variant};

/// The first millisecond of the year 10000.
const END_OF_TIME: u64 = 253_402_300_800_000;
/// No mode that recalls sequences has a longer one.
const LONGEST_RECALL: usize = 31;

/// What is known of a game from the moment it starts, besides its record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub id: GameId,
    pub unix_millis: u64,
    /// The player's own date.
    pub day: Day,
    /// The player could have seen this sequence before.
    pub known: bool,
    /// A name for each seat; empty where none was given.
    pub players: Vec<String>,
    pub challenge: Option<Challenge>,
}

/// Why a game's score does not stand as a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Known,
    Assisted,
    /// A measurement that stopped before its last trial.
    Partial,
}

json_names!(Mark { Known = "known", Assisted = "assisted", Partial = "partial" });

impl Mark {
    pub fn name(self) -> &'static str {
        ["known sequence", "assisted", "unfinished"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    v: u32,
    pub mode: Variant,
    /// When it started, in milliseconds since 1970.
    pub at: u64,
    pub day: Day,
    pub score: Score,
    /// The length of the longest sequence completed.
    pub longest: u32,
    pub outcome: Outcome,
    /// The part of the score that can stand as a best.
    pub ranked: Option<Score>,
    pub mark: Option<Mark>,
    pub name: String,
    /// For LAST and LONGEST: the final sequence and the longest completed, as pad letters.
    recall: Vec<String>,
}

json_object!(Summary { v, mode, at, day, score, longest, outcome; optional: ranked, mark, name, recall });

impl Summary {
    pub fn of(game: &Game, variant: Variant, ticket: &Ticket) -> Self {
        let rules = game.rules();
        let partial = rules.growth == Growth::Staircase && game.trials().len() < TRIALS;
        let marks =
            [(partial, Mark::Partial), (ticket.known, Mark::Known), (game.assisted(), Mark::Assisted)];
        let sole_leader = match game.seats().ranking()[..] {
            [_, second, ..] if second.rank == 1 => None,
            [first, ..] => Some(first.index),
            [] => None,
        };
        let letters = |pads: &[Pad]| pads.iter().map(|pad| pad.letter()).collect();
        Self {
            v: VERSION,
            mode: variant.with_strict(game.always_strict()),
            at: ticket.unix_millis,
            day: ticket.day,
            score: game.score(),
            longest: game.longest().len() as u32,
            outcome: game.outcome().unwrap_or(Outcome::Ended),
            ranked: game.ranked_score().filter(|_| !ticket.known),
            mark: marks.into_iter().find_map(|(applies, mark)| applies.then_some(mark)),
            name: sole_leader.and_then(|seat| ticket.players.get(seat)).cloned().unwrap_or_default(),
            recall: match rules.panel {
                Panel::Recall => vec![letters(game.sequence()), letters(game.longest())],
                _ => Vec::new(),
            },
        }
    }

    pub fn score_text(&self) -> String {
        self.mode.mode().rules.scoring.text(self.score)
    }

    /// Whether the two differ at most in the player's name.
    pub(super) fn same_result(&self, other: &Self) -> bool {
        *self == Self { name: self.name.clone(), ..other.clone() }
    }

    pub(super) fn last_sequence(&self) -> Option<Vec<Pad>> {
        self.recall.first().filter(|letters| !letters.is_empty()).map(|letters| pads(letters))
    }

    pub(super) fn longest_sequence(&self) -> Option<Vec<Pad>> {
        self.recall.get(1).map(|letters| pads(letters))
    }
}

fn pads(letters: &str) -> Vec<Pad> {
    letters.chars().filter_map(Pad::from_letter).collect()
}

impl Stored for Summary {
    fn is_sound(&self) -> bool {
        self.v == VERSION
            && self.at < END_OF_TIME
            && self.ranked <= Some(self.score)
            && name::fits(&self.name)
            && self.recall.len() <= 2
            && self.recall.iter().all(|letters| letters.len() <= LONGEST_RECALL)
    }
}

/// A game under way. Its summary is as if it were quit now, so a best counts as soon as it is earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    v: u32,
    pub id: GameId,
    pub summary: Summary,
    record: String,
    known: bool,
    players: Vec<String>,
    challenge: Option<Challenge>,
}

json_object!(Run { v, id, summary, record, known, players, challenge });

impl Run {
    pub fn new(summary: Summary, record: &Record, ticket: &Ticket) -> Self {
        let Ticket { id, known, players, challenge, .. } = ticket.clone();
        Self { v: VERSION, id, summary, record: record.to_string(), known, players, challenge }
    }

    /// What it takes to play on.
    pub fn reopen(&self) -> Option<(Record, Ticket)> {
        let ticket = Ticket {
            id: self.id,
            unix_millis: self.summary.at,
            day: self.summary.day,
            known: self.known,
            players: self.players.clone(),
            challenge: self.challenge.clone(),
        };
        Some((Record::parse(&self.record).ok()?, ticket))
    }
}

impl Stored for Run {
    fn is_sound(&self) -> bool {
        let mut names = self.players.iter().chain(self.challenge.as_ref().map(|challenge| &challenge.by));
        self.v == VERSION
            && self.summary.is_sound()
            && names.all(|name| name::fits(name))
            && Record::parse(&self.record).is_ok()
    }
}
