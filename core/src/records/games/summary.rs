//! The few facts about a game that are kept for good.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::meta::GameMeta;
use crate::game::{Game, Growth, Mode, Outcome, Panel, Score, Scoring, TRIALS, Variant};
use crate::records::storage::{Stored, VERSION, is_default, require, short_list, whole};
use crate::records::{DuelGame, Name, PlayerId};

/// The first millisecond of the year 10000.
const END_OF_TIME: u64 = 253_402_300_800_000;
/// No mode that recalls sequences has a longer one.
const LONGEST_RECALL: usize = 31;

/// Why a game's score does not stand as a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// The player could have seen the sequence before.
    Known,
    Assisted,
    /// A measurement that stopped before its last trial.
    Partial,
}

/// `docs/data.md` describes each field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    #[serde(deserialize_with = "whole")]
    v: u32,
    #[serde(rename = "mode")]
    pub variant: Variant,
    /// When it started, in milliseconds since 1970.
    #[serde(deserialize_with = "whole")]
    pub at: u64,
    pub day: NaiveDate,
    pub score: Score,
    /// The length of the longest sequence completed.
    #[serde(deserialize_with = "whole")]
    pub longest: u32,
    pub outcome: Outcome,
    /// The part of the score that can stand as a best.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ranked: Option<Score>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mark: Option<Mark>,
    /// The player's name at the time, or Party's sole leader.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Name,
    /// For LAST and LONGEST: the final sequence and the longest completed, as pad letters.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "short_list")]
    pub(crate) recall: Vec<String>,
    /// Seconds from the start to the end, pauses included.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "whole")]
    took: u32,
    /// How many presses of a lost game's last round were right, unless that follows from the score.
    #[serde(default, skip_serializing_if = "is_default")]
    answered: Option<Score>,
    /// Practice only: how many wrong pads and timeouts there were.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slips: Option<Score>,
    /// What the game had earned under Strict when Strict was switched off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) strict: Option<Score>,
    /// The game was assisted, although it bears another mark.
    #[serde(default, skip_serializing_if = "is_default")]
    assisted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub player: PlayerId,
    /// The names in Party's seats.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "short_list")]
    pub seats: Vec<Name>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub duel: Option<Box<DuelGame>>,
}

impl Summary {
    /// The game as it stands at `unix_millis`. One with no outcome yet is summed up as if it were quit.
    pub fn of(game: &Game, variant: Variant, meta: &GameMeta, unix_millis: u64) -> Self {
        let rules = game.rules();
        let partial = rules.growth == Growth::Staircase && game.trials().len() < TRIALS;
        let marks = [(partial, Mark::Partial), (meta.known, Mark::Known), (game.assisted(), Mark::Assisted)];
        let mark = marks.into_iter().find_map(|(applies, mark)| applies.then_some(mark));
        let sole_leader = match game.seats().ranking()[..] {
            [_, second, ..] if second.rank == 1 => None,
            [first, ..] => Some(first.index),
            [] => None,
        };
        let recalled =
            if rules.panel == Panel::Recall { vec![game.sequence(), game.longest()] } else { vec![] };
        let (longest, answered) = (game.longest().len() as u32, game.answered() as u32);
        let score_tells = answered_by_score(rules.scoring, game.score(), longest) == Some(answered);
        let needs_answered = game.outcome() == Some(Outcome::Lost) && !score_tells;
        Self {
            v: VERSION,
            variant: variant.with_strict(game.always_strict()),
            at: meta.unix_millis,
            day: meta.day,
            score: game.score(),
            longest,
            outcome: game.outcome().unwrap_or(Outcome::Ended),
            ranked: game.ranked_score().filter(|_| !meta.known),
            mark,
            name: sole_leader.and_then(|seat| meta.names.get(seat)).cloned().unwrap_or_default(),
            recall: recalled.iter().map(|pads| pads.iter().map(|pad| pad.letter()).collect()).collect(),
            took: (unix_millis.saturating_sub(meta.unix_millis) / 1_000).try_into().unwrap_or(u32::MAX),
            answered: needs_answered.then_some(Score(answered)),
            slips: (variant.mode() == Mode::Practice).then_some(Score(game.slips())),
            strict: game.strict_score().filter(|_| !meta.known),
            assisted: game.assisted() && mark != Some(Mark::Assisted),
            player: meta.player,
            seats: if rules.seats > 1 { meta.names.clone() } else { Vec::new() },
            duel: meta.duel.clone().map(Box::new),
        }
    }

    /// A game competes in its own variant, and also in Strict with what it earned under Strict.
    pub(crate) fn ranked_scores(&self) -> impl Iterator<Item = (Variant, Score)> {
        let strict = self.strict.map(|score| (self.variant.with_strict(true), score));
        self.ranked.map(|score| (self.variant, score)).into_iter().chain(strict)
    }

    /// Compares two copies of one game. The score of a Span or a Party can fall as the game goes on, so
    /// it is left out.
    pub(crate) fn got_further_than(&self, other: &Self) -> bool {
        let only_rises = !matches!(self.variant.mode(), Mode::Span | Mode::Party);
        let reach = |game: &Self| (game.ranked, game.longest, only_rises.then_some(game.score));
        reach(self) > reach(other)
    }

    /// A Party belongs to the device, whoever started it.
    pub fn is_party(&self) -> bool {
        self.variant.mode() == Mode::Party
    }

    /// A Party's leader and seats. Other games have none.
    pub(crate) fn party_names(&mut self) -> Vec<&mut Name> {
        if self.is_party() {
            [&mut self.name].into_iter().chain(&mut self.seats).collect()
        } else {
            Vec::new()
        }
    }

    /// The mean span of a Span that reached its last trial and had one right. Part of one means nothing.
    pub fn mean_span(&self) -> Option<f64> {
        let is_whole_span = self.variant.mode() == Mode::Span && self.mark != Some(Mark::Partial);
        (is_whole_span && self.longest > 0).then(|| Scoring::MeanSpan.number(self.score))
    }

    /// The one number that stands for the game: its mean span, or else its length.
    pub fn number(&self) -> f64 {
        self.mean_span().unwrap_or(self.longest.into())
    }

    /// When it ended, in milliseconds since 1970.
    pub fn ended_at(&self) -> u64 {
        self.at + u64::from(self.took) * 1_000
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted || self.mark == Some(Mark::Assisted)
    }

    /// Whether the player gave up before the rules ended the game. A drawn Party looks the same as one
    /// that was quit.
    pub fn was_quit(&self) -> bool {
        let rules = self.variant.rules();
        match rules.growth {
            Growth::Staircase => self.mark == Some(Mark::Partial),
            _ => self.outcome == Outcome::Ended && !rules.is_endless(),
        }
    }

    /// Of a lost game: how many presses of its last round were right, and how long that round was.
    pub fn final_slip(&self) -> Option<(u32, u32)> {
        let rules = self.variant.rules();
        let (Outcome::Lost, Growth::By(step)) = (self.outcome, rules.growth) else { return None };
        let stored = self.answered.map(|Score(answered)| answered);
        let answered = stored.or(answered_by_score(rules.scoring, self.score, self.longest))?;
        let length =
            if self.longest == 0 { rules.first as u32 } else { self.longest.saturating_add(step as u32) };
        Some((answered, length))
    }
}

/// Where each press scores, the points beyond those of the completed rounds were earned in the last one.
fn answered_by_score(scoring: Scoring, Score(score): Score, longest: u32) -> Option<u32> {
    let completed = u32::try_from(u64::from(longest) * (u64::from(longest) + 1) / 2).ok()?;
    score.checked_sub(completed).filter(|_| scoring == Scoring::Presses)
}

impl Stored for Summary {
    fn validate(&self) -> Result<(), &'static str> {
        require("v", self.v == VERSION)?;
        require("at", self.at < END_OF_TIME)?;
        require("day", (1..=9999).contains(&self.day.year()))?;
        require("ranked", self.ranked <= Some(self.score))?;
        require("strict", self.strict <= Some(self.score))?;
        require(
            "recall",
            self.recall.len() <= 2 && self.recall.iter().all(|pads| pads.len() <= LONGEST_RECALL),
        )
    }
}
