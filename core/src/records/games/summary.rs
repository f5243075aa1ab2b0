//! The few facts about a game that are kept for good.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::meta::GameMeta;
use crate::game::{Game, Growth, Mode, Outcome, Panel, Score, Scoring, TRIALS, Variant, drill_task};
use crate::records::duels::DuelGame;
use crate::records::fields::{Version, is_default, whole};
use crate::records::id::{Id, PlayerId};
use crate::records::players::{Name, Seat};

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: Id,
    pub summary: Summary,
    pub has_replay: bool,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(deserialize_with = "whole")] pub u32);

/// `docs/data.md` describes each field. To learn how a game counts, ask [`Records::count`] and not `mark`,
/// `ranked`, `strict`, `assisted` or `repeat`, which do not know of the player's other games.
///
/// [`Records::count`]: crate::records::Records::count
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub(crate) v: Version,
    /// Who played it. A Party belongs to the device, whoever started it.
    #[serde(default)]
    pub player: PlayerId,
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
    pub(crate) ranked: Option<Score>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) mark: Option<Mark>,
    /// The player's name at the time, or Party's sole leader.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Name,
    /// For LAST and LONGEST: the final sequence and the longest completed, as pad letters.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) recall: Vec<String>,
    /// Seconds from the start to the end, pauses included.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "whole")]
    pub(crate) took: u32,
    /// Practice only: how many wrong pads and timeouts there were.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slips: Option<Score>,
    /// What the game had earned under Strict when Strict was switched off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) strict: Option<Score>,
    /// The game was assisted, although it bears another mark.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) assisted: bool,
    /// The seed, if a link or a retry chose it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seed: Option<Seed>,
    /// The player had played these lights before, so the game challenges nobody and takes no point.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) repeat: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub seats: Vec<Seat>,
    /// Party's sole leader, if that is a player.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) leader: Option<PlayerId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub duel: Option<Box<DuelGame>>,
}

impl Summary {
    /// Sums `game` up as it stands at `unix_millis`. One with no outcome yet is summed up as if it were quit.
    /// `meta` has what was known when it started, such as whose it is.
    pub fn of(game: &Game, variant: Variant, meta: &GameMeta, unix_millis: u64) -> Self {
        let rules = game.rules();
        let partial = rules.growth == Growth::Staircase && game.trials().len() < TRIALS;
        // Only the first mark that applies is stored.
        let marks = [(partial, Mark::Partial), (meta.known, Mark::Known), (game.assisted(), Mark::Assisted)];
        let mark = marks.into_iter().find_map(|(applies, mark)| applies.then_some(mark));
        // The seat that is alone in first place. In a game for one, that is the player's.
        let sole_leader = match game.seats().ranking()[..] {
            [_, second, ..] if second.rank == 1 => None,
            [first, ..] => meta.seats.get(first.index),
            [] => None,
        };
        let recalled =
            if rules.panel == Panel::Recall { vec![game.sequence(), game.longest()] } else { vec![] };
        let is_party = rules.seats > 1;
        Self {
            v: Version::default(),
            player: meta.player,
            variant: variant.with_strict(game.always_strict()),
            at: meta.unix_millis,
            day: meta.day,
            score: game.score(),
            longest: game.longest().len() as u32,
            outcome: game.outcome().unwrap_or(Outcome::Ended),
            ranked: if meta.known { None } else { game.ranked_score() },
            mark,
            name: sole_leader.map(Seat::name).cloned().unwrap_or_default(),
            recall: recalled.iter().map(|pads| pads.iter().map(|pad| pad.letter()).collect()).collect(),
            took: (unix_millis.saturating_sub(meta.unix_millis) / 1_000).try_into().unwrap_or(u32::MAX),
            slips: (variant.mode() == Mode::Practice).then_some(Score(game.slips())),
            strict: if meta.known { None } else { game.strict_score() },
            assisted: game.assisted() && mark != Some(Mark::Assisted),
            seed: meta.seed.map(Seed),
            repeat: meta.repeat,
            seats: if is_party { meta.seats.clone() } else { Vec::new() },
            leader: if is_party { sole_leader.and_then(Seat::player) } else { None },
            duel: meta.duel.as_ref().map(|part| Box::new(part.scored(game))),
        }
    }

    /// The game's part in a duel, if it answers a rival's move. A rematch answers none.
    pub fn answer(&self) -> Option<&DuelGame> {
        self.duel.as_deref().filter(|part| part.answers.is_some())
    }

    /// Whether it was a drill, which is stored as Practice that starts and is won at one length.
    pub fn is_drill(&self) -> bool {
        let is_drill_task = self.variant == drill_task(self.variant.rules().first);
        is_drill_task && self.mark == Some(Mark::Known) && self.seed.is_none() && self.duel.is_none()
    }

    /// Whether this copy of a game has got further than `other`, a copy of the same game from another tab or
    /// a file. It compares the ranked score, then the length, then the score. The score of a Span or a Party
    /// can fall as the game goes on, so there it is left out.
    pub(crate) fn got_further_than(&self, other: &Self) -> bool {
        let only_rises = !matches!(self.variant.mode(), Mode::Span | Mode::Party);
        let reach = |game: &Self| (game.ranked, game.longest, only_rises.then_some(game.score));
        reach(self) > reach(other)
    }

    /// The seed, if the game was played at a set task: Practice on lights that a link chose, outside a duel.
    pub fn task_seed(&self) -> Option<u32> {
        let Seed(seed) = self.seed?;
        (self.variant.mode() == Mode::Practice && self.duel.is_none()).then_some(seed)
    }

    pub fn is_party(&self) -> bool {
        self.variant.mode() == Mode::Party
    }

    /// The score of a Span that reached its last trial and had one right, such as 6.45. `None` for any other
    /// game.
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

    /// Whether `at` seems to be in seconds, as another program might have written it, and not in
    /// milliseconds. It does if, read as seconds, it falls within a day of `day`. The first days of 1970 are
    /// left out, since both readings fit them.
    pub(crate) fn is_timed_in_seconds(&self) -> bool {
        let day = i64::from(self.day.to_epoch_days());
        day > 2 && (self.at / 86_400).cast_signed().abs_diff(day) <= 1
    }

    pub(crate) fn is_assisted(&self) -> bool {
        self.assisted || self.mark == Some(Mark::Assisted)
    }

    /// Whether the player gave up before the rules ended the game. That is never so where misses cannot end
    /// it, as in Encore, since stopping is then its usual end. A drawn Party looks the same as one that was
    /// quit.
    pub fn was_quit(&self) -> bool {
        let rules = self.variant.rules();
        match rules.growth {
            Growth::Staircase => self.mark == Some(Mark::Partial),
            _ => self.outcome == Outcome::Ended && !rules.is_endless(),
        }
    }
}
