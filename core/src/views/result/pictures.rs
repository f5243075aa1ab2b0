//! The pictures on a result: the track of milestones, the sequence, Span's trials and Party's podium.

use crate::controller::{GameDetails, GameResult, Origin};
use crate::game::{Order, Pad, Placing, Trial};
use crate::text::{modes, speech, t};

/// A longer sequence shows only the stretch round the slip.
const MOST_COLUMNS: usize = 15;
/// The best's number takes the room of any milestone's that is nearer than this, in percent of the track.
const CROWDED_PERCENT: usize = 7;

/// This game's length and the player's best, on a line among the milestones.
#[derive(Clone, Debug, PartialEq)]
pub struct TrackView {
    pub percent_reached: usize,
    pub marks: Vec<TrackMark>,
    pub in_words: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TrackMark {
    pub percent: usize,
    pub label: Option<usize>,
    pub is_passed: bool,
    pub is_best: bool,
}

impl TrackView {
    /// `None` where the mode can reach no milestone.
    pub(super) fn of(result: &GameResult) -> Option<Self> {
        let (milestones, length) = (result.milestones(), result.summary.longest as usize);
        let first = *milestones.first()?;
        let best = result.best_length.map(|best| best as usize).filter(|&best| best > 0);
        let goal = result.summary.variant.rules().goal.filter(|&goal| milestones.len() == 1 && goal > first);
        let end = milestones.iter().copied().chain(best).chain(goal).fold(length, usize::max);
        let mark = |at: usize, is_best: bool| {
            let is_crowded = best.is_some_and(|best| best.abs_diff(at) * 100 < CROWDED_PERCENT * end);
            let label = (is_best || !is_crowded).then_some(at);
            TrackMark { percent: at * 100 / end, label, is_passed: !is_best && at <= length, is_best }
        };
        let marks = milestones.iter().map(|&at| mark(at, false)).chain(best.map(|at| mark(at, true)));
        let in_words = speech([
            Some(t!("result.milestones", lengths = modes::list(milestones.iter().map(usize::to_string)))),
            result.best_length.map(|length| t!("intro.longest", length = length)),
        ]);
        Some(Self { percent_reached: length * 100 / end, marks: marks.collect(), in_words })
    }
}

/// Simon's sequence over the player's presses, with the slip marked.
#[derive(Clone, Debug, PartialEq)]
pub struct ComparisonView {
    /// The labels of the two rows.
    pub legend: [String; 2],
    pub columns: Vec<Column>,
    /// Whether lights are left out before the columns, and after them.
    pub is_cut: [bool; 2],
    /// The pads are alike, so the chips show places.
    pub shows_places: bool,
    pub in_words: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// The names of the pad that was due and of the one that was pressed, or "none".
    pub chips: [&'static str; 2],
    pub is_slip: bool,
    pub starts_group: bool,
}

impl ComparisonView {
    pub(super) fn of(result: &GameResult) -> Option<Self> {
        let GameDetails { expected, answered, slip, .. } =
            result.details.as_ref().filter(|it| it.trials.is_empty())?;
        let rules = result.summary.variant.rules();
        let pressed: Vec<Pad> =
            expected.iter().take(*answered).copied().chain(slip.and_then(|slip| slip.pressed)).collect();
        let count = expected.len().max(pressed.len());
        let end = count.min((answered + 4).max(MOST_COLUMNS));
        let start = end.saturating_sub(MOST_COLUMNS);
        let column = |index: usize| Column {
            chips: [expected, &pressed].map(|pads| pads.get(index).map_or("none", |pad| pad.name())),
            is_slip: slip.is_some() && index == *answered,
            starts_group: index.is_multiple_of(3),
        };
        let names = |pads: &[Pad]| modes::pads(pads.iter().copied(), &rules);
        let (simon, sequence) = match rules.order {
            Order::Forwards => (t!("comparison.simon"), t!("comparison.sequence", pads = names(expected))),
            Order::Backwards => (
                t!("comparison.simon_backwards"),
                t!("comparison.sequence_backwards", pads = names(expected)),
            ),
        };
        let player =
            if result.origin == Origin::Replay { t!("comparison.player") } else { t!("comparison.you") };
        Some(Self {
            legend: [simon, player],
            columns: (start..end).map(column).collect(),
            is_cut: [start > 0, end < count],
            shows_places: rules.pads_alike,
            in_words: speech([
                Some(sequence),
                (!pressed.is_empty()).then(|| t!("comparison.pressed", pads = names(&pressed))),
                slip.map(|_| t!("comparison.slip", number = answered + 1)),
            ]),
        })
    }
}

/// Span's trials.
#[derive(Clone, Debug, PartialEq)]
pub struct TrialsView {
    /// Each bar's height in percent, and whether its trial was right.
    pub bars: Vec<(usize, bool)>,
    pub in_words: String,
}

impl TrialsView {
    pub(super) fn of(result: &GameResult) -> Option<Self> {
        let trials = &result.details.as_ref()?.trials;
        let longest = trials.iter().map(|trial| trial.length).max()?;
        let in_words = |trial: &Trial| match trial.correct {
            true => t!("trials.correct", length = trial.length),
            false => t!("trials.missed", length = trial.length),
        };
        let bars = trials.iter().map(|trial| (trial.length * 100 / longest, trial.correct)).collect();
        Some(Self { bars, in_words: modes::list(trials.iter().map(in_words)) })
    }
}

/// A player in Party's final ranking.
#[derive(Clone, Debug, PartialEq)]
pub struct PodiumStep {
    pub rank: usize,
    pub picture: &'static str,
    pub name: String,
    pub rounds: String,
}

impl PodiumStep {
    pub(super) fn list(result: &GameResult) -> Vec<Self> {
        let step = |placing: &Placing| Self {
            rank: placing.rank,
            picture: result.seats[placing.index].picture,
            name: modes::seat(&result.seats[placing.index].name, placing.index).to_string(),
            rounds: t!("party.rounds", count = placing.seat.rounds),
        };
        result.ranking().iter().map(step).collect()
    }
}
