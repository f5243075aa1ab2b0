//! The pictures on a result: the track of levels, the sequence, Span's trials and Party's podium.

use crate::controller::{GameDetails, GameResult, Origin};
use crate::game::{Order, Pad, Placing, Trial};
use crate::text::{modes, speech, t};

/// A longer sequence shows only the stretch round the slip.
const MOST_COLUMNS: usize = 15;
/// The room that a mark's number needs, in percent of the track. A level's gives way to that of the longest.
const NUMBER_PERCENT: usize = 7;
/// The room that a mark's caption needs. That of the longest gives way to a level's.
const CAPTION_PERCENT: usize = 20;

/// This game's length and the player's longest, on a line among the levels.
#[derive(Clone, Debug, PartialEq)]
pub struct TrackView {
    pub percent_reached: usize,
    pub marks: Vec<TrackMark>,
    pub in_words: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TrackMark {
    /// How far along the track it stands.
    pub percent: usize,
    /// The length that it marks.
    pub length: Option<usize>,
    /// What that length is, such as "level 1" or "longest".
    pub caption: Option<String>,
    pub is_passed: bool,
    /// It marks the player's longest, and not a level.
    pub is_longest: bool,
}

impl TrackView {
    /// `None` where the mode can reach no level.
    pub(super) fn of(result: &GameResult) -> Option<Self> {
        let levels = result.levels();
        let reached = result.summary.longest as usize;
        let longest = result.best_length.map(|length| length as usize).filter(|&length| length > 0);
        let last_level = *levels.last()?;
        // A track with only one level runs on to the goal, so that the level is not its end.
        let goal = result.summary.variant.rules().goal.filter(|_| levels.len() == 1);
        let end = last_level.max(reached).max(longest.unwrap_or(0)).max(goal.unwrap_or(0));
        let is_near = |one: usize, other: usize, percent: usize| one.abs_diff(other) * 100 < percent * end;

        let mut marks = Vec::new();
        for (level, &length) in (1_usize..).zip(&levels) {
            let has_room = longest.is_none_or(|longest| !is_near(longest, length, NUMBER_PERCENT));
            marks.push(TrackMark {
                percent: length * 100 / end,
                length: has_room.then_some(length),
                caption: Some(t!("result.level", level = level)),
                is_passed: length <= reached,
                is_longest: false,
            });
        }
        if let Some(longest) = longest {
            let has_room = levels.iter().all(|&length| !is_near(longest, length, CAPTION_PERCENT));
            marks.push(TrackMark {
                percent: longest * 100 / end,
                length: Some(longest),
                caption: has_room.then(|| t!("result.longest")),
                is_passed: false,
                is_longest: true,
            });
        }
        let in_words = speech([
            Some(t!("result.levels", lengths = modes::list(levels.iter().map(usize::to_string)))),
            result.best_length.map(|length| t!("intro.longest", length = length)),
        ]);
        Some(Self { percent_reached: reached * 100 / end, marks, in_words })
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
        let in_words = |&Trial { length, correct }: &Trial| {
            if correct { t!("trials.correct", length = length) } else { t!("trials.missed", length = length) }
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
